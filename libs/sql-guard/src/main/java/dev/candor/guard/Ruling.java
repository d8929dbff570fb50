package dev.candor.guard;

import dev.candor.contract.ColumnRef;
import dev.candor.guard.meaning.TextOrders;
import dev.candor.guard.owned.Executable;
import dev.candor.guard.print.Template;
import dev.candor.message.Sql;
import dev.candor.message.Verdict;
import dev.candor.message.Violation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The critic's decision on one query. */
public sealed interface Ruling {
    Verdict verdict();

    /** The gravest violation comes first. */
    record Rejected(List<Violation> violations) implements Ruling {
        @Override
        public Verdict verdict() {
            return Verdict.rejected(violations);
        }
    }

    /**
     * One column of the result.
     *
     * @param unit known only where it provably carries over, as from a column to its sum
     */
    record Output(String name, @Nullable String unit) {}

    /**
     * Literals or parameters that are looked for in a column.
     *
     * @param test how they are compared: SQL with {@code %1$s} for the column and {@code %2$s} for a value
     */
    record ValueFilter(ColumnRef column, String test, List<?> values) {
        private static final String EQUALS = "%1$s = %2$s";

        public ValueFilter(ColumnRef column, List<?> values) {
            this(column, EQUALS, values);
        }

        /** Whether each value is compared with the column just as both are. */
        public boolean exact() {
            return test.equals(EQUALS);
        }
    }

    /** The query without its LIMIT and OFFSET, in order, with its {@code sortKeys} keys as further, last columns. */
    record Cut(Sql jdbc, int limit, int offset, int sortKeys) {}

    /** Only the critic makes one. What few callers need is worked out when they ask. */
    final class Approved implements Ruling {
        private final Checked checked;
        private final Template template;
        private final List<ColumnRef> citations;
        private final List<String> tables;

        Approved(Checked checked) {
            Executable executable = checked.executables().get();
            this.checked = checked;
            this.template = executable.print(checked.resolved().query());
            this.citations = executable.citations();
            this.tables = executable.tables();
        }

        @Override
        public Verdict verdict() {
            return new Verdict(
                    true,
                    printed().text(),
                    citations.stream().map(ColumnRef::toString).toList(),
                    tables,
                    List.of());
        }

        /** Runs as it is on the engine. Placeholders are numbered, and claims follow the draft's own parameters. */
        public Sql printed() {
            return template.numbered();
        }

        /** The same for a JDBC driver: each placeholder is a {@code ?}, and the values are in that order. */
        public Sql jdbc() {
            return template.jdbc();
        }

        public List<ColumnRef> citations() {
            return citations;
        }

        public List<String> tables() {
            return tables;
        }

        /** The sensitive columns that were left out of a star. */
        public List<ColumnRef> withheld() {
            return checked.resolution().withheld();
        }

        public List<Output> outputs() {
            return checked.outputs();
        }

        public List<ValueFilter> valueFilters() {
            return checked.valueFilters();
        }

        /** Filters that no row may pass: one that does is text which the query would put on the wrong side of a number. */
        public List<ValueFilter> misplacedRows() {
            return checked.misplacedRows();
        }

        /** The text columns that it sorts by, takes the extremes of, or bounds with other text. */
        public List<TextOrders.Ranked> rankedText() {
            return checked.rankedText();
        }

        /** The conditions of each WHERE that are not joins, worded for people. */
        public List<String> filters() {
            return checked.filters();
        }

        /** For a query that ends in ORDER BY, with a constant LIMIT or none, the means to see which rows tie. */
        public Optional<Cut> cut() {
            return Cuts.of(checked);
        }
    }
}
