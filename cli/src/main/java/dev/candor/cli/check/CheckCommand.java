package dev.candor.cli.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.cli.key.ClaimOptions;
import dev.candor.cli.source.Sources;
import dev.candor.cli.stack.StackControl;
import dev.candor.cli.terminal.Screen;
import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractException;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Caller;
import dev.candor.message.Json;
import dev.candor.message.Verdict;
import dev.candor.metrics.ContractChecks;
import dev.candor.text.Words;
import dev.candor.warehouse.SourceAddress;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Stack;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Judges SQL, or the contracts themselves, with no stack. */
@Command(
        name = "check",
        description = {
            "Judge SQL against a contract, with no stack and no database.",
            "With no SQL, check the contracts, and compare each with its source if that is known."
        },
        exitCodeListHeading = "Exit codes:%n",
        exitCodeList = {
            "0:Approved, or valid",
            "3:Rejected, or a contract is faulty or does not match its source",
            "1:A contract or a source cannot be read",
            "2:Usage"
        },
        preprocessor = CheckCommand.SqlMayStartWithDashes.class)
public final class CheckCommand implements Callable<Integer> {
    private static final int FAILED = 1;
    private static final int REJECTED = 3;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec spec;

    @Option(
            names = "--contracts",
            paramLabel = "PATH",
            description = "A contract, or a folder of them. Default: those of the last `up`.")
    private @Nullable Path contracts;

    @Option(
            names = "--source",
            paramLabel = "[NAME=]URL",
            description = "The database to compare contract NAME with. Default: CANDOR_SOURCE_<NAME>_URL,"
                    + " else the one that the last `up` gave this file.")
    private List<String> sources = new ArrayList<>();

    @Option(names = "--contract", paramLabel = "NAME", description = "Which contract, where there are several.")
    private @Nullable String contract;

    @Option(
            names = "--role",
            paramLabel = "NAME",
            description = "Judge as this role, not as the one that the claims match.")
    private @Nullable String role;

    @Mixin
    private ClaimOptions claims = new ClaimOptions();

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
        if (!contractsOnly && !sources.isEmpty()) {
            throw usage("SQL is judged with no database: leave out --source.");
        }
        Path path = contracts == null ? served() : contracts;
        try {
            if (contractsOnly) {
                return checkContracts(path);
            }
            var caller = new Caller(Caller.ANONYMOUS.id(), claims.byName(spec));
            var judge = new Judge(ContractLoader.loadAll(path), contract, role, caller);
            return sql == null ? judgeLines(judge) : judgeOne(judge, sql);
        } catch (ContractException faulty) {
            spec.commandLine().getErr().println(faulty.getMessage());
            return contractsOnly ? REJECTED : FAILED;
        }
    }

    private Path served() throws IOException {
        return StackControl.of(spec)
                .servedContracts()
                .orElseThrow(() -> usage("Give --contracts PATH, since `candor up` has served none of yours."));
    }

    private int checkContracts(Path path) throws IOException {
        Map<String, Contract> loaded = ContractLoader.loadAll(path, ContractChecks.ALL);
        Map<String, SourceAddress> known = sourcesOf(loaded.keySet(), path);
        Screen out = Screen.out(spec);
        var outcomes = EnumSet.noneOf(SourceReport.Outcome.class);
        loaded.forEach((name, each) -> {
            ContractReport.print(each, out);
            SourceAddress source = known.get(name);
            if (source == null) {
                Screen.err(spec).line("To compare " + name + " with its database too, add --source URL.");
            } else {
                outcomes.add(new SourceReport(out).compare(each, source));
            }
        });
        if (outcomes.contains(SourceReport.Outcome.DRIFTED)) {
            return REJECTED;
        }
        return outcomes.contains(SourceReport.Outcome.UNREADABLE) ? FAILED : 0;
    }

    private Map<String, SourceAddress> sourcesOf(Set<String> names, Path path) throws IOException {
        var variables = new Sources(System.getenv());
        Map<String, SourceAddress> known = new HashMap<>(variables.given(sources, names));
        if (!names.containsAll(known.keySet())) {
            throw usage("Give each source as NAME=URL, where NAME is " + Words.list(names, "or") + ".");
        }
        names.forEach(
                name -> known.computeIfAbsent(name, unused -> variables.of(name).orElse(null)));
        if (known.size() < names.size()) {
            StackControl.of(spec).sourcesBehind(path).forEach(known::putIfAbsent);
        }
        return known;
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

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }

    private ParameterException usage(@Nullable String message) {
        return new ParameterException(spec.commandLine(), message);
    }
}
