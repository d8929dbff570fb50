package dev.candor.guard;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.SqlNames;
import dev.candor.contract.Table;
import dev.candor.guard.print.Printer;
import dev.candor.guard.print.Quoting;
import dev.candor.guard.print.Style;
import dev.candor.guard.resolve.Block;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.resolve.Typing;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Relation;
import dev.candor.message.Violation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** An expression from a contract, such as a metric's {@code expr} or {@code filter}. */
public sealed interface Fragment {
    record Invalid(List<Violation> violations) implements Fragment {}

    final class Valid implements Fragment {
        private final Catalog catalog;
        private final Expr expr;
        private final List<Relation> tables;
        private final List<Block> subqueries;

        Valid(Catalog catalog, Expr expr, List<Relation> tables, List<Block> subqueries) {
            this.catalog = catalog;
            this.expr = expr;
            this.tables = tables;
            this.subqueries = subqueries;
        }

        /** What it reads of its home table and of those that it names, but not of a subquery's own tables. */
        public List<ColumnRef> columns() {
            return tables.stream()
                    .flatMap(table -> table.used().stream())
                    .map(field -> requireNonNull(field.column()))
                    .toList();
        }

        /** What its subqueries read of their own tables. */
        public List<ColumnRef> subqueryColumns() {
            return subqueries.stream()
                    .flatMap(block -> block.relations().stream())
                    .filter(relation -> relation.table() != null)
                    .flatMap(table -> table.used().stream())
                    .map(field -> requireNonNull(field.column()))
                    .toList();
        }

        public Expr tree() {
            return expr;
        }

        /** The fragment with another tree over the same columns. */
        public Valid with(Expr tree) {
            return new Valid(catalog, tree, tables, subqueries);
        }

        /** OTHER when in doubt. */
        public ColumnType type() {
            return Typing.of(expr, catalog).type();
        }

        /** Whether it holds an aggregate. */
        public boolean aggregate() {
            return expr.contains(Expr::isAggregate);
        }

        /** The columns that it reads outside any aggregate. */
        public List<ColumnRef> bareColumns() {
            List<ColumnRef> bare = new ArrayList<>();
            Deque<Expr> parts = new ArrayDeque<>(List.of(expr));
            while (!parts.isEmpty()) {
                Expr part = parts.remove();
                if (part instanceof Expr.Read read) {
                    bare.add(requireNonNull(read.field().column()));
                } else if (!Expr.isAggregate(part)) {
                    parts.addAll(part.children());
                }
            }
            return bare.stream().distinct().toList();
        }

        /** SQL for a draft, safe to use as an operand, with each of {@link #columns} as {@code naming} writes it. */
        public String print(Function<ColumnRef, String> naming) {
            return Printer.operand(expr, catalog.engine(), new Style() {
                @Override
                public String column(Expr.Read read) {
                    return tables.contains(read.relation())
                            ? naming.apply(requireNonNull(read.field().column()))
                            : alias(read.relation()) + "."
                                    + SqlNames.quoted(read.field().printed());
                }

                /** Keeps a subquery's tables from capturing the names that {@code naming} uses. */
                @Override
                public String alias(Relation relation) {
                    return SqlNames.quoted("inner " + relation.printed());
                }

                @Override
                public String table(Relation relation, Table table) {
                    return Quoting.table(table, catalog.contract());
                }

                @Override
                public String placeholder(Expr placeholder, boolean inList) {
                    throw new IllegalStateException("A valid fragment has no parameters.");
                }
            });
        }
    }
}
