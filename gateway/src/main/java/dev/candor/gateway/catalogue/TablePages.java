package dev.candor.gateway.catalogue;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.candor.contract.Access;
import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Table;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The catalogue's tables. */
public final class TablePages {
    public record TableList(List<Summary> tables) {}

    /** {@code rowFiltered} says that the caller sees only some of its rows. */
    public record Summary(
            String name, @Nullable String purpose, @Nullable String owner, Table.Trust trust, boolean rowFiltered) {}

    public record Details(
            @JsonUnwrapped Summary summary,
            List<String> synonyms,
            List<String> classification,
            List<String> primaryKey,
            List<Reference> refs,
            List<String> invariants,
            List<Field> columns) {}

    public record Reference(List<String> columns, String toTable, List<String> toColumns) {}

    /** A sensitive column is {@code readable} only for a role that reveals it. */
    public record Field(
            String name,
            ColumnType type,
            boolean nullable,
            boolean sensitive,
            boolean readable,
            @Nullable String meaning,
            @Nullable String unit,
            List<String> allowed) {}

    private final Shelf shelf;
    private final Access access;

    TablePages(Shelf shelf) {
        this.shelf = shelf;
        this.access = shelf.access();
    }

    public Page<TableList> all(@Nullable String contains) {
        return list(contains, table -> true);
    }

    public Page<TableList> certified(@Nullable String contains) {
        return list(contains, Table::certified);
    }

    public Page<Details> describe(String name) {
        Table table = shelf.table(name);
        return shelf.page(new Details(
                summary(table),
                shelf.prose(table.synonyms(), table.name()),
                table.classification(),
                seesAll(table.name(), table.primaryKey()) ? table.primaryKey() : List.of(),
                table.refs().stream()
                        .filter(key -> seesAll(key.table(), key.columns()) && seesAll(key.toTable(), key.toColumns()))
                        .map(key -> new Reference(key.columns(), key.toTable(), key.toColumns()))
                        .toList(),
                shelf.prose(table.invariants(), table.name()),
                table.columns().keySet().stream()
                        .map(column -> new ColumnRef(table.name(), column))
                        .filter(access::sees)
                        .map(this::field)
                        .toList()));
    }

    Summary summary(Table table) {
        return new Summary(
                table.name(),
                shelf.prose(table.purpose(), table.name()),
                table.owner(),
                table.trust(),
                !shelf.rulebook().seesWholeTable(access.role(), table.name()));
    }

    private Page<TableList> list(@Nullable String contains, Predicate<Table> wanted) {
        return shelf.page(new TableList(shelf.visibleTables().stream()
                .filter(wanted)
                .map(this::summary)
                .filter(table -> Shelf.holds(contains, Stream.of(table.name(), table.purpose())))
                .toList()));
    }

    private Field field(ColumnRef ref) {
        Column column = access.contract().column(ref);
        boolean readable = access.mayRead(ref);
        return new Field(
                column.name(),
                column.type(),
                column.nullable(),
                column.sensitive(),
                readable,
                shelf.prose(column.meaning(), ref.table()),
                column.unit(),
                readable ? column.allowed() : List.of());
    }

    private boolean seesAll(String table, List<String> columns) {
        return columns.stream().allMatch(column -> access.sees(new ColumnRef(table, column)));
    }
}
