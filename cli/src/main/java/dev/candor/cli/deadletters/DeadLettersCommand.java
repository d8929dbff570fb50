package dev.candor.cli.deadletters;

import dev.candor.cli.gateway.Gateways;
import dev.candor.cli.terminal.Grid;
import dev.candor.cli.terminal.Screen;
import dev.candor.message.DeadLetter;
import dev.candor.message.Json;
import dev.candor.text.Words;
import dev.candor.trail.DeadLetters;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "dead-letters", description = "List the latest Kafka records that could not be trusted or read.")
public final class DeadLettersCommand implements Callable<Integer> {
    private static final List<Grid.Heading> HEADINGS = List.of(
            Grid.Heading.text("at"),
            Grid.Heading.text("cause"),
            Grid.Heading.text("topic"),
            new Grid.Heading("partition", true),
            new Grid.Heading("offset", true),
            Grid.Heading.text("set aside by"));

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandSpec spec;

    @Option(names = "--jsonl", description = "Print each as one line of JSON.")
    boolean jsonl;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<DeadLetter> letters = Gateways.running(spec)
                .get("/v1/dead-letters", DeadLetters.class)
                .deadLetters();
        print(letters, Screen.out(spec));
        return 0;
    }

    void print(List<DeadLetter> letters, Screen out) {
        if (jsonl) {
            letters.forEach(letter -> out.line(Json.text(letter)));
        } else if (letters.isEmpty()) {
            out.line("There are no dead letters.");
        } else {
            new Grid(HEADINGS, letters.stream().map(DeadLettersCommand::row).toList()).print(out);
        }
    }

    private static List<String> row(DeadLetter letter) {
        return List.of(
                Instant.ofEpochSecond(letter.at().getEpochSecond()).toString(),
                Words.of(letter.cause()),
                letter.topic(),
                String.valueOf(letter.partition()),
                String.valueOf(letter.offset()),
                letter.stage());
    }
}
