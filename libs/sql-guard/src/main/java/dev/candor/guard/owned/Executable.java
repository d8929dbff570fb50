package dev.candor.guard.owned;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.SqlNames;
import dev.candor.contract.Table;
import dev.candor.guard.print.Printer;
import dev.candor.guard.print.Quoting;
import dev.candor.guard.print.Style;
import dev.candor.guard.print.Template;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import dev.candor.message.Caller;
import dev.candor.message.ViolationCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Prints a draft as it will run for one caller, and notes what it reads. This is the only place where SQL is added to a
 * draft: a table with a row filter or an {@code expr} column is read through a subquery, at every reference to it.
 */
public final class Executable implements Style {
    private final Catalog catalog;
    private final ComputedColumns computed;
    private final RowFilters filters;
    private final Caller caller;
    private final List<Object> values;
    private final Map<Object, Integer> claimPlaces = new HashMap<>();
    private final Map<String, ColumnRef> citations = new TreeMap<>();
    private final Set<String> tables = new TreeSet<>();

    public Executable(
            Catalog catalog, ComputedColumns computed, RowFilters filters, Caller caller, List<Object> params) {
        this.catalog = catalog;
        this.computed = computed;
        this.filters = filters;
        this.caller = caller;
        this.values = new ArrayList<>(params);
    }

    public Template print(Query query) {
        return new Template(Printer.print(query, catalog.engine(), this), values, catalog.engine());
    }

    /** The draft's own reads. Those of a row filter may be hidden from the caller. */
    public List<ColumnRef> citations() {
        return List.copyOf(citations.values());
    }

    public List<String> tables() {
        return List.copyOf(tables);
    }

    @Override
    public String column(Expr.Read read) {
        ColumnRef column = read.field().column();
        if (column != null && read.relation().table() != null) {
            citations.putIfAbsent(column.toString(), column);
        }
        return alias(read.relation()) + "." + SqlNames.quoted(read.field().printed());
    }

    @Override
    public String placeholder(Expr placeholder, boolean inList) {
        return Template.placeholder(((Expr.Parameter) placeholder).number() - 1);
    }

    @Override
    public String operator(String symbol) {
        return Template.operator(symbol);
    }

    @Override
    public boolean wraps(Relation relation) {
        for (Field field : relation.used()) {
            if (computed.computes(field.column())) {
                return true;
            }
        }
        return filters.of(requireNonNull(relation.table()).name()).isPresent();
    }

    @Override
    public String table(Relation relation, Table table) {
        tables.add(table.name());
        String stored = Quoting.table(table, catalog.contract());
        if (!wraps(relation)) {
            return stored;
        }
        var owner = new OwnersSql(null, null);
        Relation home = catalog.relation(table);
        var columns = new StringJoiner(", ").setEmptyValue("1");
        for (Field field : relation.used()) {
            columns.add(owner.column(new Expr.Read(home, field, Place.NOWHERE)) + " AS "
                    + SqlNames.quoted(field.printed()));
        }
        // Without the fence, an engine may try the draft's conditions first, and one that fails reveals a hidden row.
        String fenced = filters.of(table.name())
                .map(filter ->
                        sound(filter, "The row filter of " + table.name()).expr())
                .map(condition -> " WHERE " + Printer.print(condition, catalog.engine(), owner) + " "
                        + catalog.engine().fence())
                .orElse("");
        return "(SELECT " + columns + " FROM " + stored + fenced + ")";
    }

    /** The reason is kept for the contract's owner, since it may name what the caller cannot see. */
    private static Owned.Sound sound(Owned owned, String what) {
        if (owned instanceof Owned.Sound sound) {
            return sound;
        }
        String message = what + " is faulty, so it cannot be read. Its owner can see why with candor check.";
        throw new Halt(new Finding(ViolationCode.FORBIDDEN, message, Place.NOWHERE));
    }

    /** Prints the contract's own SQL, in which no row is filtered and each {@code expr} column is written in place. */
    private final class OwnersSql implements Style {
        private final @Nullable ColumnRef defining;
        private final @Nullable String definingAlias;

        OwnersSql(@Nullable ColumnRef defining, @Nullable String definingAlias) {
            this.defining = defining;
            this.definingAlias = definingAlias;
        }

        @Override
        public String column(Expr.Read read) {
            String alias = requireNonNullElse(definingAlias, alias(read.relation()));
            ColumnRef column = read.field().column();
            if (column == null
                    || read.relation().table() == null
                    || column.equals(defining)
                    || !computed.computes(column)) {
                return alias + "." + SqlNames.quoted(read.field().printed());
            }
            Expr definition =
                    sound(computed.definition(column), "The expr of " + column).expr();
            return Printer.operand(definition, catalog.engine(), new OwnersSql(column, alias));
        }

        @Override
        public String table(Relation relation, Table table) {
            return Quoting.table(table, catalog.contract());
        }

        @Override
        public String placeholder(Expr placeholder, boolean inList) {
            var marks = new StringJoiner(", ");
            for (Object value : Claims.values((Expr.Claim) placeholder, caller, inList)) {
                marks.add(Template.placeholder(
                        claimPlaces.computeIfAbsent(List.of(placeholder, value), unused -> append(value))));
            }
            return marks.toString();
        }

        private int append(Object value) {
            values.add(value);
            return values.size() - 1;
        }

        @Override
        public String operator(String symbol) {
            return Template.operator(symbol);
        }
    }
}
