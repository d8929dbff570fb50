package dev.candor.guard.owned;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Table;
import dev.candor.guard.parse.SqlParser;
import dev.candor.guard.resolve.Catalog;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Fields;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Relation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The contract's {@code expr} columns, each resolved when it is first needed. */
public final class ComputedColumns {
    private final Catalog catalog;
    private final Map<ColumnRef, Owned> known = new ConcurrentHashMap<>();

    public ComputedColumns(Catalog catalog) {
        this.catalog = catalog;
    }

    public boolean computes(@Nullable ColumnRef column) {
        return column != null && catalog.contract().column(column).expr() != null;
    }

    public Owned definition(ColumnRef column) {
        return definition(column, new HashSet<>());
    }

    private Owned definition(ColumnRef column, Set<ColumnRef> underway) {
        Owned definition = known.get(column);
        if (definition == null) {
            if (!underway.add(column)) {
                return new Owned.Broken("It is computed from itself, through another column.");
            }
            definition = resolve(column);
            if (definition instanceof Owned.Sound sound) {
                definition = withSoundInputs(column, sound, underway);
            }
            known.put(column, definition);
        }
        return definition;
    }

    private Owned resolve(ColumnRef column) {
        try {
            Expr parsed = new SqlParser(catalog.engine())
                    .expression(requireNonNull(catalog.contract().column(column).expr()));
            if (parsed.contains(Expr.Subquery.class::isInstance)) {
                return new Owned.Broken("It may read only its own row. For more, list a view as a table.");
            }
            return Owned.read(parsed, withUnlisted(catalog.contract().table(column.table()), parsed), catalog, false);
        } catch (Halt halt) {
            return Owned.Broken.by(halt.finding());
        }
    }

    /** The table, with any column that the expression names and the contract leaves out. */
    private Relation withUnlisted(Table table, Expr parsed) {
        Relation listed = catalog.relation(table);
        Set<Identifier> unlisted = new LinkedHashSet<>();
        parsed.walk(part -> {
            if (part instanceof Expr.Name name
                    && listed.fields().named(name.last()).isEmpty()) {
                unlisted.add(name.last());
            }
        });
        List<Field> fields = new ArrayList<>(listed.fields().all());
        unlisted.forEach(name -> fields.add(new Field(name, name.text(), fields.size(), Field.Facts.UNKNOWN)));
        return new Relation(listed.name(), listed.printed(), listed.source(), new Fields(fields));
    }

    /** Within its own expression, a column's name means the stored column. */
    private Owned withSoundInputs(ColumnRef column, Owned.Sound sound, Set<ColumnRef> underway) {
        Contract contract = catalog.contract();
        for (Expr.Read read : sound.expr().reads()) {
            ColumnRef input = read.field().column();
            if (input == null || input.equals(column)) {
                continue;
            }
            if (contract.column(input).sensitive() && !contract.column(column).sensitive()) {
                return new Owned.Broken("It reads " + input + ", which is sensitive. List it as sensitive too.");
            }
            if (computes(input) && definition(input, underway) instanceof Owned.Broken broken) {
                return new Owned.Broken("It reads " + input + ". " + broken.reason());
            }
        }
        return sound;
    }
}
