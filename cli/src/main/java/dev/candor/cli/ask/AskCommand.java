package dev.candor.cli.ask;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.cli.CommandException;
import dev.candor.cli.gateway.GatewayClient;
import dev.candor.cli.gateway.Gateways;
import dev.candor.cli.stack.StackControl;
import dev.candor.cli.terminal.Screen;
import dev.candor.message.Answer;
import dev.candor.message.Csv;
import dev.candor.message.Json;
import dev.candor.message.Question;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "ask",
        description = {
            "Ask a question, or with none open a prompt.",
            "Asks the gateway at CANDOR_URL, else the local stack, which it starts if need be."
        },
        exitCodeListHeading = "Exit codes:%n",
        exitCodeList = {"0:answered", "1:failed", "2:wrong usage", "3:refused"})
public final class AskCommand implements Callable<Integer> {
    private static final int REFUSED = 3;

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandSpec spec;

    @Parameters(paramLabel = "QUESTION", description = "The question, in your own words.")
    List<String> words = new ArrayList<>();

    @Option(names = "--contract", paramLabel = "NAME", description = "The contract to ask, where there are several.")
    @Nullable
    String contract;

    @Option(
            names = "--as-of",
            paramLabel = "DATE",
            converter = Day.class,
            description = "The day that counts as today, such as 2026-01-15.")
    @Nullable
    LocalDate asOf;

    @Option(names = "--sql", description = "The question is SQL of your own, to be checked and run.")
    boolean sql;

    @Option(names = "--json", description = "Print the whole answer as one line of JSON.")
    boolean json;

    @Option(names = "--csv", description = "Print only the rows, as CSV.")
    boolean csv;

    static final class Day implements ITypeConverter<LocalDate> {
        @Override
        public LocalDate convert(String text) {
            try {
                return LocalDate.parse(text);
            } catch (DateTimeParseException e) {
                throw new TypeConversionException("`" + text + "` is not a date such as 2026-01-15.");
            }
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (json && csv) {
            throw new ParameterException(spec.commandLine(), "Choose one of --json and --csv.");
        }
        var conversation = new Conversation(contract, asOf, sql);
        if (!words.isEmpty()) {
            return askEach(List.of(String.join(" ", words)).iterator(), conversation);
        }
        if (!Boolean.getBoolean("candor.interactive")) {
            return askPiped(conversation);
        }
        Gateways.starting(spec);
        try (var prompt = new Prompt(StackControl.of(spec).stack().state().folder("prompt"), Screen.out(spec))) {
            prompt.run(conversation, (text, screen) -> {
                GatewayClient gateway = Gateways.starting(spec);
                Question question = conversation.next(text);
                prompt.await(() -> ask(gateway, question)).ifPresent(answer -> show(answer, conversation, screen));
            });
        }
        return 0;
    }

    private int askPiped(Conversation conversation) throws IOException, InterruptedException {
        var input = new BufferedReader(new InputStreamReader(System.in, UTF_8.newDecoder()));
        try {
            return askEach(input.lines().iterator(), conversation);
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CharacterCodingException) {
                throw new CommandException("Standard input is not UTF-8 text. Save the questions as UTF-8.", e);
            }
            throw e;
        }
    }

    /** The exit code is that of the last question that was not answered. */
    private int askEach(Iterator<String> questions, Conversation conversation)
            throws IOException, InterruptedException {
        GatewayClient gateway = null;
        int exitCode = 0;
        while (questions.hasNext()) {
            String text = questions.next();
            if (text.strip().equals(Conversation.AFRESH)) {
                conversation.forget();
            } else if (!text.isBlank()) {
                gateway = gateway == null ? Gateways.starting(spec) : gateway;
                Answer answer = ask(gateway, conversation.next(text));
                show(answer, conversation, Screen.out(spec));
                exitCode = switch (answer.status()) {
                    case ANSWERED -> exitCode;
                    case REFUSED -> REFUSED;
                    case FAILED -> 1;
                };
            }
        }
        if (gateway == null) {
            throw new ParameterException(spec.commandLine(), "There is no question to ask.");
        }
        return exitCode;
    }

    private Answer ask(GatewayClient gateway, Question question) throws InterruptedException {
        return gateway.ask(question, runId -> Screen.err(spec).line("Still waiting for run " + runId + "..."));
    }

    private void show(Answer answer, Conversation conversation, Screen screen) {
        Screen notes = Screen.err(spec);
        conversation.heard(answer);
        if (json) {
            screen.line(Json.text(answer));
        } else if (!csv) {
            new AnswerView(screen).print(answer);
        } else if (answer.status() == Answer.Status.ANSWERED) {
            // A file gets control characters as they are; a terminal would obey them.
            boolean toTerminal = Screen.isTerminal();
            Csv.lines(answer)
                    .map(line -> toTerminal ? Screen.visible(line) : line)
                    .forEach(spec.commandLine().getOut()::println);
            new AnswerView(notes).printCaveats(answer);
        } else {
            new AnswerView(notes).print(answer);
        }
    }
}
