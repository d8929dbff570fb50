package dev.candor.cli.stack;

import dev.candor.cli.terminal.Grid;
import dev.candor.cli.terminal.Grid.Heading;
import dev.candor.cli.terminal.Screen;
import dev.candor.message.Json;
import dev.candor.stack.LocalStack;
import dev.candor.stack.Part;
import dev.candor.stack.Status;
import dev.candor.stack.Status.Health;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "status", description = "Show the local stack's processes and addresses.")
public final class StatusCommand implements Callable<Integer> {
    private static final List<Heading> HEADINGS =
            List.of(Heading.text("part"), Heading.text("state"), new Heading("pid", true), new Heading("port", true));

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandSpec spec;

    @Option(names = "--json", description = "Print it as one line of JSON.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        StackControl control = StackControl.of(spec);
        LocalStack stack = control.stack();
        Status status = stack.status();
        Screen out = Screen.out(spec);
        long stopped = Stream.of(Part.values())
                .filter(part -> status.of(part).pid() == null)
                .count();
        if (json) {
            out.line(Json.text(status));
        } else if (stopped == Part.values().length) {
            out.line("No stack is running in " + stack.state().root() + ". Start one with `candor up`.");
        } else {
            new Grid(
                            HEADINGS,
                            Stream.of(Part.values())
                                    .map(part -> row(part, status.of(part)))
                                    .toList())
                    .print(out);
            out.blank();
            printAddresses(status, stack, out);
            if (stopped > 0) {
                out.line("`candor up` restarts what has stopped.");
            }
        }
        if (!json) {
            control.reportBrokenContracts();
        }
        return 0;
    }

    static void printAddresses(Status status, LocalStack stack, Screen out) {
        out.lines("Gateway  ", Objects.toString(status.url(), "stopped"));
        out.lines("Kafka    ", Objects.toString(status.kafka(), "stopped"));
        out.lines("Logs     ", String.valueOf(stack.state().log(Part.GATEWAY).getParent()));
    }

    private static List<String> row(Part part, Health health) {
        String state = health.ready() ? "ready" : "not ready";
        return List.of(
                part.id(),
                health.pid() == null ? "stopped" : state,
                Objects.toString(health.pid(), ""),
                Objects.toString(health.port(), ""));
    }
}
