package dev.candor.guard;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.ContractProblem;
import dev.candor.contract.Role;
import dev.candor.contract.Table;
import dev.candor.guard.meaning.Meaning;
import dev.candor.guard.owned.ComputedColumns;
import dev.candor.guard.owned.Executable;
import dev.candor.guard.owned.RowFilters;
import dev.candor.guard.parse.SqlParser;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Resolution;
import dev.candor.guard.resolve.Viewer;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import dev.candor.message.Sql;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The critic for one version of one contract. It is safe to share between threads, and worth keeping. */
public final class Guard {
    /** A fault of our own or of JSqlParser's refuses the draft, like anything else that is not understood. */
    static final Violation FAULT =
            Violation.of(ViolationCode.UNSUPPORTED, "The critic could not read this SQL. Write it more plainly.");

    private static final Set<ViolationCode> ALL_DOUBTS = Stream.of(ViolationCode.values())
            .filter(code -> code.kind() == ViolationCode.Kind.MEANING)
            .collect(Collectors.toUnmodifiableSet());

    private final Catalog catalog;
    private final SqlParser parser;
    private final ParsedShapes compiledShapes;
    private final ComputedColumns computed;
    private final Meaning meaning;
    private final Map<List<?>, RowFilters> rowFilters = new ConcurrentHashMap<>();

    public Guard(Contract contract) {
        this.catalog = new Catalog(contract);
        this.parser = new SqlParser(catalog.engine());
        this.compiledShapes = new ParsedShapes(parser);
        this.computed = new ComputedColumns(catalog);
        this.meaning = new Meaning(catalog);
    }

    /** Judges policy and meaning. Only codes of meaning can be waived. */
    public Ruling check(Access access, Sql draft, Set<ViolationCode> waived) {
        return judge(access, draft, parser::query, waived);
    }

    /** Judges policy alone, for SQL that code has compiled. */
    public Ruling checkPolicy(Access access, Sql draft) {
        return judge(access, draft, compiledShapes::query, ALL_DOUBTS);
    }

    private Ruling judge(Access access, Sql draft, Function<String, Query> parse, Set<ViolationCode> waived) {
        var resolution = new Resolution(catalog, new Viewer(access));
        try {
            Resolution.Resolved resolved = resolution.query(parse.apply(draft.text()));
            List<Finding> findings = resolution.findings();
            findings.addAll(Parameters.check(resolution.placeholders(), draft.params()));
            if (!findings.isEmpty()) {
                return new Ruling.Rejected(violations(findings, draft.text()));
            }
            RowFilters filters = rowFilters(access.role());
            Supplier<Executable> executables =
                    () -> new Executable(catalog, computed, filters, access.caller(), draft.params());
            var checked = new Checked(catalog, resolution, resolved, draft.params(), waived, executables);
            // Printing comes first, since a missing claim matters more than any doubt.
            var approved = new Ruling.Approved(checked);
            findings = waived.containsAll(ALL_DOUBTS)
                    ? List.of()
                    : meaning.doubts(resolution, resolved, access, draft.params(), waived);
            return findings.isEmpty() ? approved : new Ruling.Rejected(violations(findings, draft.text()));
        } catch (Halt halt) {
            return new Ruling.Rejected(halted(resolution, halt, draft.text()));
        } catch (StackOverflowError onSmallStack) {
            // Each kind of nesting has its limit, but several at once may still outgrow a thread's stack.
            Halt halt = Halt.tooComplex("The SQL is nested too deeply.", Place.NOWHERE);
            return new Ruling.Rejected(halted(resolution, halt, draft.text()));
        } catch (RuntimeException fault) {
            System.getLogger(Guard.class.getName())
                    .log(System.Logger.Level.ERROR, "The critic failed on a draft.", fault);
            return new Ruling.Rejected(List.of(FAULT));
        }
    }

    private static List<Violation> halted(Resolution resolution, Halt halt, String sql) {
        List<Finding> findings = resolution.findings();
        findings.add(halt.finding());
        return violations(findings, sql);
    }

    private static List<Violation> violations(List<Finding> findings, String sql) {
        return findings.stream()
                .distinct()
                .sorted(Comparator.comparing(Finding::code))
                .map(finding -> finding.in(sql))
                .toList();
    }

    /**
     * Turns a verified query's {@code :name} placeholders into numbered ones. A name with no value, a value with no
     * name and SQL that cannot be read are all left for {@link #check} to refuse.
     */
    public Sql bindNamed(String sql, Map<String, Object> values) {
        List<String> names = List.copyOf(new TreeSet<>(values.keySet()));
        List<Object> params = names.stream().map(values::get).toList();
        try {
            return new Sql(parser.numbered(sql, names), params);
        } catch (Halt unreadable) {
            return new Sql(sql, params);
        }
    }

    /**
     * Reads an expression whose unqualified names belong to {@code homeTable}, and whose qualified ones may belong to any
     * table. Whether a caller may read them is judged with the query that it becomes part of.
     */
    public Fragment fragment(String homeTable, String sql) {
        var resolution = new Resolution(catalog, Viewer.OWNER);
        try {
            Expr parsed = parser.expression(sql);
            List<Relation> tables =
                    resolution.tablesNamedIn(parsed, catalog.contract().table(homeTable));
            Expr expr = resolution.expression(parsed, tables);
            List<Finding> findings = resolution.findings();
            findings.addAll(Parameters.check(resolution.placeholders(), List.of()));
            return findings.isEmpty()
                    ? new Fragment.Valid(catalog, expr, tables, resolution.blocks())
                    : new Fragment.Invalid(violations(findings, sql));
        } catch (Halt halt) {
            return new Fragment.Invalid(halted(resolution, halt, sql));
        }
    }

    /** What is wrong with the contract's {@code expr} columns, row filters and verified queries. */
    public List<ContractProblem> problems() {
        return ContractAudit.problems(this, catalog.contract(), computed, Set.of());
    }

    /** The same, less any doubt about what a verified query means. */
    public List<ContractProblem> problemsApartFromMeaning() {
        return ContractAudit.problems(this, catalog.contract(), computed, ALL_DOUBTS);
    }

    /** Whether the role sees only some of the table's rows, by a filter of its own or an inherited one. */
    public boolean filters(Role role, String table) {
        return rowFilters(role).of(table).isPresent();
    }

    /** The tables that the role can read, and in which it sees every row. */
    public List<String> unfilteredTables(Role role) {
        return catalog.contract().tables().values().stream()
                .filter(Table::certified)
                .map(Table::name)
                .filter(table -> !role.hiddenTables().contains(table) && !filters(role, table))
                .toList();
    }

    /** Not keyed by the whole role, whose hash would grow with all that it hides. */
    RowFilters rowFilters(Role role) {
        return rowFilters.computeIfAbsent(
                List.of(role.rowFilters(), role.filterPaths()), unused -> new RowFilters(catalog, role));
    }
}
