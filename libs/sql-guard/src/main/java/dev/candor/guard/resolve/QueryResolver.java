package dev.candor.guard.resolve;

import static java.util.Objects.requireNonNull;

import dev.candor.guard.dialect.Trait;
import dev.candor.guard.resolve.Resolution.Resolved;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Fields;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Halt;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Sort;
import dev.candor.message.ViolationCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Resolves what surrounds a SELECT: WITH, set operations, VALUES and limits. */
final class QueryResolver {
    private static final int MOST_COMMON_TABLES = 300;

    /** A resolved query, and the SELECTs whose names its ORDER BY may use. */
    private record Part(Query query, Fields fields, List<SelectResolver> selects) {}

    private final Resolution resolution;
    private int commonTables;

    QueryResolver(Resolution resolution) {
        this.resolution = resolution;
    }

    Resolved outermost(Query draft) {
        Part part = resolve(draft, Scope.ROOT, true, anchor -> {});
        return new Resolved(part.query(), part.fields());
    }

    Resolved nested(Query draft, Scope scope) {
        Part part = resolve(draft, scope, false, anchor -> {});
        return new Resolved(part.query(), part.fields());
    }

    /** {@code anchored} hears of the first operand's columns before the other operands are resolved. */
    private Part resolve(Query draft, Scope outer, boolean outermost, Consumer<Fields> anchored) {
        Map<Identifier, CommonTable> tables = new HashMap<>();
        Scope scope = draft.with().isEmpty() ? outer : outer.inner(tables);
        List<Query.Cte> with = with(draft.with(), tables, scope);
        Part body;
        if (draft.body() instanceof Query.Select select) {
            body = select(select, draft.order(), scope, outermost);
        } else if (draft.body() instanceof Query.Compound compound) {
            body = sorted(compound(compound, scope, outermost, anchored), draft.order());
        } else {
            body = sorted(values((Query.Values) draft.body(), scope), draft.order());
        }
        Expr limit = rowCount(draft.limit(), scope);
        Expr offset = rowCount(draft.offset(), scope);
        return new Part(
                new Query(with, body.query().body(), body.query().order(), limit, offset),
                body.fields(),
                body.selects());
    }

    private @Nullable Expr rowCount(@Nullable Expr draft, Scope scope) {
        Expr count = resolution.exprs.optional(draft, scope);
        if (count instanceof Expr.Subquery subquery) {
            resolution.noteRowCount(subquery.query().body());
        }
        return count;
    }

    private List<Query.Cte> with(List<Query.Cte> drafts, Map<Identifier, CommonTable> inScope, Scope scope) {
        Map<Identifier, CommonTable> all = new HashMap<>();
        for (Query.Cte draft : drafts) {
            if (++commonTables > MOST_COMMON_TABLES) {
                throw Halt.tooComplex(
                        "A query may have at most " + MOST_COMMON_TABLES + " CTEs.",
                        draft.name().at());
            }
            var table =
                    new CommonTable(resolution.commonTables.unique(draft.name().text()));
            if (all.put(draft.name(), table) != null) {
                throw Halt.syntax(
                        "Two tables of WITH are named " + draft.name().text() + ".",
                        draft.name().at());
            }
            if (draft.recursive()) {
                inScope.put(draft.name(), table);
            }
        }
        List<Query.Cte> resolved = new ArrayList<>();
        for (Query.Cte draft : drafts) {
            CommonTable table = requireNonNull(all.get(draft.name()));
            resolved.add(commonTable(draft, table, scope));
            inScope.put(draft.name(), table);
        }
        return resolved;
    }

    private Query.Cte commonTable(Query.Cte draft, CommonTable table, Scope scope) {
        Part part = resolve(
                draft.query(), scope, false, anchor -> table.anchor(renamed(typesOnly(anchor), draft.columns(), true)));
        Fields fields = renamed(part.fields(), draft.columns(), true);
        table.finish(fields, part.query());
        List<Identifier> columns = draft.columns().isEmpty()
                ? List.of()
                : fields.all().stream()
                        .map(field -> Identifier.printed(field.printed()))
                        .toList();
        return new Query.Cte(
                Identifier.printed(table.printed()), columns, table.recursive(), draft.hint(), part.query());
    }

    /** Later rows of a recursive table come from anywhere, whichever column its anchor reads. */
    private static Fields typesOnly(Fields anchor) {
        return new Fields(anchor.all().stream()
                .map(field -> field.position() == Field.WITHHELD
                        ? field
                        : withFacts(field, Field.Facts.of(field.facts().type())))
                .toList());
    }

    private static Field withFacts(Field field, Field.Facts facts) {
        return new Field(field.identifier(), field.printed(), field.position(), facts);
    }

    /**
     * Applies a list of column names.
     *
     * @param printed whether the list is printed too, so that the columns go by these names in the printed SQL
     */
    Fields renamed(Fields fields, List<Identifier> names, boolean printed) {
        if (names.isEmpty()) {
            return fields;
        }
        var unique = new Names();
        List<Field> renamed = new ArrayList<>();
        for (Field field : fields.all()) {
            if (field.position() == Field.WITHHELD) {
                throw new Halt(Mistakes.sensitive(
                        requireNonNull(field.column()), names.get(0).at()));
            }
            Identifier name = field.position() < names.size() ? names.get(field.position()) : field.identifier();
            renamed.add(new Field(
                    name, printed ? unique.unique(name.text()) : field.printed(), field.position(), field.facts()));
        }
        resolution.budget().spend(renamed.size());
        if (names.size() > renamed.size()) {
            throw Halt.syntax(
                    names.size() + " names are given for " + renamed.size() + " columns.",
                    names.get(0).at());
        }
        return new Fields(renamed);
    }

    static Fields untyped(List<Identifier> names) {
        var unique = new Names();
        List<Field> fields = new ArrayList<>();
        for (Identifier name : names) {
            fields.add(new Field(name, unique.unique(name.text()), fields.size(), Field.Facts.UNKNOWN));
        }
        return new Fields(fields);
    }

    private Part select(Query.Select draft, List<Sort> order, Scope scope, boolean outermost) {
        var select = new SelectResolver(resolution, draft, order, scope, outermost);
        Block block = select.block();
        Fields fields = select.fields();
        if (draft.distinct()) {
            // Fewer columns may make fewer distinct rows, whatever the outer query goes on to read.
            resolution.noteWithheld(fields);
        }
        return new Part(new Query(List.of(), block.select(), block.order(), null, null), fields, List.of(select));
    }

    private Part values(Query.Values draft, Scope scope) {
        int width = draft.rows().get(0).size();
        List<List<Expr>> rows = new ArrayList<>();
        for (List<Expr> row : draft.rows()) {
            if (row.size() != width || width == 0) {
                throw Halt.syntax(
                        "Every row of VALUES needs the same number of values.",
                        row.isEmpty() ? Place.NOWHERE : row.get(0).at());
            }
            rows.add(resolution.exprs.list(row, scope));
        }
        List<Identifier> names = IntStream.range(0, width)
                .mapToObj(index -> resolution.catalog.identifier(resolution.engine.valuesColumn(index)))
                .toList();
        return new Part(Query.of(new Query.Values(rows)), untyped(names), List.of());
    }

    private Part compound(Query.Compound draft, Scope scope, boolean outermost, Consumer<Fields> anchored) {
        List<Query> operands = new ArrayList<>();
        List<SelectResolver> selects = new ArrayList<>();
        Fields fields = Fields.NONE;
        for (Query operand : draft.operands()) {
            Part part = resolve(operand, scope, outermost, anchor -> {});
            if (operands.isEmpty()) {
                anchored.accept(part.fields());
            }
            fields = operands.isEmpty() ? part.fields() : combined(fields, part.fields());
            resolution.noteWithheld(part.fields());
            operands.add(part.query());
            selects.addAll(part.selects());
        }
        var compound = new Query.Compound(operands, draft.operators());
        resolution.add(compound);
        return new Part(Query.of(compound), fields, selects);
    }

    private Fields combined(Fields first, Fields next) {
        List<Field> others = next.yielded();
        int width = first.yielded().size();
        if (others.size() != width) {
            String message = "The sides of a set operation have " + width + " and " + others.size() + " columns.";
            throw Halt.syntax(message, others.get(0).identifier().at());
        }
        List<Field> fields = new ArrayList<>();
        for (Field field : first.all()) {
            if (field.position() == Field.WITHHELD) {
                fields.add(field);
            } else {
                Field other = others.get(field.position());
                fields.add(withFacts(field, Typing.either(field.facts(), other.facts())));
            }
        }
        return new Fields(fields);
    }

    /** Anything but a SELECT can be sorted only by its own results. */
    private Part sorted(Part part, List<Sort> order) {
        List<Sort> sorts = Ordinals.expandAll(order, part.fields().yielded().size(), resolution.engine).stream()
                .map(sort -> sort.by(resultKey(sort.key(), part)))
                .toList();
        return new Part(new Query(List.of(), part.query().body(), sorts, null, null), part.fields(), part.selects());
    }

    private Expr resultKey(Expr key, Part part) {
        if (Ordinals.isCollated(key, resolution.engine)) {
            Expr.Operation collated = (Expr.Operation) key;
            return collated.with(List.of(resultKey(collated.first(), part)));
        }
        Expr position = Ordinals.written(key, part.fields().yielded().size());
        if (position != null) {
            return position;
        }
        List<Field> named = key instanceof Expr.Name name && name.qualifier().isEmpty()
                ? part.fields().named(name.last())
                : List.of();
        if (named.size() == 1 && named.get(0).position() != Field.WITHHELD) {
            return new Expr.Ordinal(named.get(0).position(), key.at());
        }
        for (SelectResolver select :
                resolution.engine.has(Trait.ALIASES_IN_CLAUSES) ? part.selects() : List.<SelectResolver>of()) {
            int index = select.indexOf(key);
            if (index >= 0) {
                return new Expr.Ordinal(index, key.at());
            }
        }
        String message = "Sort a set operation by the name or position of one of its results, or make it a subquery.";
        throw new Halt(new Finding(ViolationCode.UNKNOWN_COLUMN, message, key.at())
                .among(part.fields().yielded().stream().map(Field::name).toList()));
    }
}
