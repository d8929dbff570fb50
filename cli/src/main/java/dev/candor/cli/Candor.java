package dev.candor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.cli.ask.AskCommand;
import dev.candor.cli.check.CheckCommand;
import dev.candor.cli.dbt.ImportCommand;
import dev.candor.cli.deadletters.DeadLettersCommand;
import dev.candor.cli.eval.EvalCommand;
import dev.candor.cli.introspect.IntrospectCommand;
import dev.candor.cli.key.KeyCommand;
import dev.candor.cli.mcp.McpCommand;
import dev.candor.cli.stack.DownCommand;
import dev.candor.cli.stack.StatusCommand;
import dev.candor.cli.stack.UpCommand;
import dev.candor.cli.terminal.Screen;
import dev.candor.cli.trail.TrailCommand;
import dev.candor.contract.load.ContractException;
import dev.candor.stack.StackException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code candor} command. */
@Command(
        name = "candor",
        description = "Answers questions about a database, cites what it read, and refuses when it cannot be sure.",
        mixinStandardHelpOptions = true,
        versionProvider = Candor.Version.class,
        usageHelpAutoWidth = false,
        scope = ScopeType.INHERIT)
public final class Candor {
    private static final List<Class<?>> COMMANDS = List.of(
            AskCommand.class,
            UpCommand.class,
            DownCommand.class,
            StatusCommand.class,
            TrailCommand.class,
            DeadLettersCommand.class,
            EvalCommand.class,
            CheckCommand.class,
            IntrospectCommand.class,
            ImportCommand.class,
            McpCommand.class,
            KeyCommand.class,
            CompletionCommand.class);

    private static final Pattern PASSWORD = Pattern.compile("(?i)(://[^:/\\s]*:)\\S*(?=@)|(password=)[^&\\s]*");

    @Option(
            names = "--state",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The local stack's folder. Default: CANDOR_STATE, else ~/.local/state/candor.")
    @Nullable
    Path state;

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"candor " + Candor.class.getPackage().getImplementationVersion()};
        }
    }

    private Candor() {}

    public static void main(String[] args) {
        // Drivers and model clients log through SLF4J, which would otherwise complain that the command has no logger.
        System.setProperty("slf4j.internal.verbosity", "ERROR");
        System.exit(run(withHiddenArguments(args), writerTo(FileDescriptor.out), writerTo(FileDescriptor.err)));
    }

    /** Runs one command line, and returns its exit code. */
    public static int run(String[] args, PrintWriter out, PrintWriter err) {
        // Reading every command's annotations would add to the time of each.
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> args.length > 0
                        && command.getAnnotation(Command.class).name().equals(args[0]))
                .toList();
        try {
            return parser(named.isEmpty() ? COMMANDS : named)
                    .setOut(out)
                    .setErr(err)
                    .execute(args);
        } finally {
            out.flush();
            err.flush();
        }
    }

    /** A parser that knows every command. */
    public static CommandLine parser() {
        return parser(COMMANDS);
    }

    private static CommandLine parser(List<Class<?>> commands) {
        var parser = new CommandLine(new Candor());
        commands.forEach(parser::addSubcommand);
        return parser.setExpandAtFiles(false)
                .setColorScheme(CommandLine.Help.defaultColorScheme(Screen.hasColour() ? Ansi.ON : Ansi.OFF))
                .setParameterExceptionHandler(Candor::explainUsage)
                .setExecutionExceptionHandler(Candor::explainFailure);
    }

    private static int explainUsage(ParameterException mistake, String[] args) {
        CommandLine command = mistake.getCommandLine();
        report(command, String.valueOf(mistake.getMessage()));
        UnmatchedArgumentException.printSuggestions(mistake, command.getErr());
        report(command, "See `" + command.getCommandSpec().qualifiedName() + " --help`.");
        return ExitCode.USAGE;
    }

    /** Anything else is a fault in Candor, and keeps its stack trace. */
    private static int explainFailure(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (failure instanceof CommandException
                || failure instanceof StackException
                || failure instanceof ContractException) {
            report(command, String.valueOf(failure.getMessage()));
        } else if (failure instanceof AccessDeniedException denied) {
            report(command, "You have no access to " + denied.getFile() + ": change its permissions, or use another.");
        } else if (failure instanceof IOException || failure instanceof UncheckedIOException) {
            report(command, "A file could not be read or written: " + failure.getMessage());
        } else {
            throw failure;
        }
        return ExitCode.SOFTWARE;
    }

    /** The parser quotes the arguments that it cannot place, and one may be a database's URL. */
    private static void report(CommandLine command, String message) {
        Screen.err(command.getCommandSpec()).lines("", PASSWORD.matcher(message).replaceAll("$1$2***"));
    }

    private static PrintWriter writerTo(FileDescriptor stream) {
        return new PrintWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), true);
    }

    /** The launcher moves an argument that holds a password to the environment, out of the process list. */
    private static String[] withHiddenArguments(String[] args) {
        return IntStream.range(0, args.length)
                .mapToObj(position -> System.getenv().getOrDefault("HIDDEN_ARGUMENT_" + position, args[position]))
                .toArray(String[]::new);
    }
}
