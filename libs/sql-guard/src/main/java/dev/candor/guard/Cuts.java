package dev.candor.guard;

import dev.candor.guard.meaning.Operands;
import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Fields;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Query;
import dev.candor.guard.tree.Relation;
import dev.candor.guard.tree.Sort;
import dev.candor.message.Sql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes the query that shows which rows tie in an order, and whether a LIMIT cuts through them. */
final class Cuts {
    private Cuts() {}

    static Optional<Ruling.Cut> of(Checked checked) {
        Query query = checked.resolved().query();
        int limit = query.limit() == null ? Integer.MAX_VALUE : count(query.limit(), checked);
        int offset = query.offset() == null ? 0 : count(query.offset(), checked);
        if (query.order().isEmpty() || limit < 0 || offset < 0) {
            return Optional.empty();
        }
        int width = checked.outputs().size();
        List<Expr> extra = new ArrayList<>();
        List<Sort> order = query.order().stream()
                .map(sort -> sort.by(position(sort.key(), query, width, extra)))
                .toList();
        Query.Body body = query.body();
        boolean picksByOrder = false;
        if (body instanceof Query.Select select) {
            if (select.distinct() && !extra.isEmpty()) {
                // Such a key has no one value for each distinct row.
                return Optional.empty();
            }
            List<Query.Item> items = new ArrayList<>(select.items());
            extra.forEach(key -> items.add(new Query.Item(key, Identifier.printed("sort_key"), true)));
            body = select.with(items, select.groupBy());
            picksByOrder = !select.distinctOn().isEmpty();
        }
        var uncut = new Query(query.with(), body, picksByOrder ? query.order() : List.of(), null, null);
        Sql jdbc = checked.executables()
                .get()
                .print(withKeys(checked, uncut, width + extra.size(), order))
                .jdbc();
        return Optional.of(new Ruling.Cut(jdbc, limit, offset, order.size()));
    }

    /** Less than zero for anything but a constant count. */
    private static int count(Expr expr, Checked checked) {
        String digits = String.valueOf(Operands.constant(expr, checked.params()));
        return digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : -1;
    }

    /** The key as a position, adding it to {@code extra} if it is not yet among the results. */
    private static Expr position(Expr key, Query query, int width, List<Expr> extra) {
        if (key instanceof Expr.Operation collated && collated.form() == Expr.Form.COLLATE) {
            return collated.with(List.of(position(collated.first(), query, width, extra)));
        }
        if (key instanceof Expr.Ordinal) {
            return key;
        }
        int index = ((Query.Select) query.body()).values().indexOf(key);
        if (index < 0) {
            extra.add(key);
            index = width + extra.size() - 1;
        }
        return new Expr.Ordinal(index, key.at());
    }

    /** Reads the query as a CTE, so that no key, nor any parameter in it, is written twice. */
    private static Query withKeys(Checked checked, Query uncut, int width, List<Sort> order) {
        Identifier name = Identifier.printed(checked.resolution().freshTableName("uncut"));
        List<Identifier> columns = IntStream.rangeClosed(1, width)
                .mapToObj(i -> Identifier.printed("c" + i))
                .toList();
        var relation = new Relation(name, name.text(), new Relation.Common(name.text(), uncut), Fields.NONE);
        List<Expr> reads = columns.stream()
                .<Expr>map(column -> new Expr.Read(
                        relation, new Field(column, column.text(), 0, Field.Facts.UNKNOWN), Place.NOWHERE))
                .toList();
        List<Query.Item> items = new ArrayList<>();
        for (Ruling.Output output : checked.outputs()) {
            items.add(new Query.Item(reads.get(items.size()), Identifier.printed(output.name()), true));
        }
        List<Sort> sorts =
                order.stream().map(sort -> sort.by(read(sort.key(), reads))).toList();
        sorts.forEach(
                sort -> items.add(new Query.Item(sort.key(), Identifier.printed("sort_key_" + items.size()), true)));
        var table = new Query.Cte(name, columns, false, "", uncut);
        return new Query(List.of(table), Query.Select.of(items, relation, null), sorts, null, null);
    }

    private static Expr read(Expr position, List<Expr> reads) {
        return position instanceof Expr.Operation collated
                ? collated.with(List.of(read(collated.first(), reads)))
                : reads.get(((Expr.Ordinal) position).index());
    }
}
