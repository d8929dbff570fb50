package dev.candor.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.contract.load.ContractException;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Caller;
import dev.candor.message.Json;
import dev.candor.message.Verdict;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The critic alone, with no stack and no database. */
@Command(
        name = "check",
        description =
                "Judges SQL against a contract, with no stack and no database. With no SQL, checks the contracts.",
        exitCodeListHeading = "Exit codes:%n",
        exitCodeList = {"0:Approved", "3:Rejected", "1:The contracts cannot be loaded", "2:Usage"},
        preprocessor = CheckCommand.SqlMayStartWithDashes.class)
public final class CheckCommand implements Callable<Integer> {
    private static final int FAILED = 1;
    private static final int REJECTED = 3;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec spec;

    @Option(
            names = "--contracts",
            required = true,
            paramLabel = "PATH",
            description = "A contract, or a folder of them.")
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private Path contracts;

    @Option(names = "--contract", paramLabel = "NAME", description = "Which contract, where there are several.")
    private @Nullable String contract;

    @Option(
            names = "--role",
            paramLabel = "NAME",
            description = "Judge as this role, not as the one that the claims match.")
    private @Nullable String role;

    @Option(names = "--claim", paramLabel = "NAME=VALUE", description = "A claim of the caller. Repeat it for a list.")
    private List<String> claims = new ArrayList<>();

    @Option(names = "--params", paramLabel = "JSON", description = "The values of $1, $2 and so on, as a JSON array.")
    private String params = "[]";

    @Option(
            names = "--jsonl",
            description = "Read {\"contract\", \"sql\", \"params\"} lines, and write one verdict for each.")
    private boolean jsonl;

    @Parameters(arity = "0..1", paramLabel = "SQL", description = "The query, or - to read it from standard input.")
    private @Nullable String sql;

    /** As it does when its first line is a comment. */
    static final class SqlMayStartWithDashes implements IParameterPreprocessor {
        @Override
        public boolean preprocess(
                Stack<String> arguments, CommandSpec command, ArgSpec argument, Map<String, Object> info) {
            command.parser().unmatchedOptionsArePositionalParams(true);
            return false;
        }
    }

    @Override
    public Integer call() throws IOException {
        if (sql != null && (jsonl || sql.matches("--?[\\w=-]+"))) {
            throw usage(jsonl ? "With --jsonl, the SQL comes on standard input." : "Unknown option: " + sql);
        }
        boolean contractsOnly = sql == null && !jsonl;
        try {
            if (contractsOnly) {
                ContractReport.print(contracts, out());
                return 0;
            }
            var judge = new Judge(ContractLoader.loadAll(contracts), contract, role, caller());
            return sql == null ? judgeLines(judge) : judgeOne(judge, sql);
        } catch (ContractException faulty) {
            spec.commandLine().getErr().println(faulty.getMessage());
            return contractsOnly ? REJECTED : FAILED;
        }
    }

    private int judgeOne(Judge judge, String argument) throws IOException {
        String text = argument.equals("-") ? new String(System.in.readAllBytes(), UTF_8) : argument;
        Verdict verdict;
        try {
            verdict = judge.verdict(new Judge.Request(null, text, values()));
        } catch (Judge.BadRequest mistake) {
            throw usage(mistake.getMessage());
        }
        out().println(Json.text(verdict));
        verdict.violations().forEach(violation -> spec.commandLine().getErr().println(Pointer.at(violation, text)));
        return verdict.approved() ? 0 : REJECTED;
    }

    /** Flushes whenever the input pauses, so that a program can keep the command open and ask one line at a time. */
    private int judgeLines(Judge judge) throws IOException {
        var lines = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        PrintWriter out = out();
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (!line.isBlank()) {
                out.append(Json.text(judge.verdict(line))).append('\n');
            }
            if (!lines.ready()) {
                out.flush();
            }
        }
        out.flush();
        return 0;
    }

    private List<Object> values() {
        try {
            return params.equals("[]") ? List.of() : Arrays.asList(Json.read(params, Object[].class));
        } catch (UncheckedIOException notJson) {
            throw usage("--params must be a JSON array, such as '[\"Brazil\", 5]'.");
        }
    }

    private Caller caller() {
        Map<String, List<String>> held = new HashMap<>();
        for (String claim : claims) {
            String[] nameAndValue = claim.split("=", 2);
            if (nameAndValue.length < 2) {
                throw usage("--claim must be NAME=VALUE, not " + claim);
            }
            held.computeIfAbsent(nameAndValue[0], unused -> new ArrayList<>()).add(nameAndValue[1]);
        }
        return new Caller(Caller.ANONYMOUS.id(), held);
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }

    private ParameterException usage(@Nullable String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
