package dev.candor.metrics.sql;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** A SELECT that is put together piece by piece. */
final class Select {
    private final List<String> items = new ArrayList<>();
    private final List<String> conditions = new ArrayList<>();
    private int keys;
    private boolean distinct;

    /** Adds a column to group by. Keys come before the other columns. */
    Select key(String expression, String name) {
        keys++;
        return column(expression, name);
    }

    Select column(String expression, String name) {
        items.add(expression.equals(name) ? name : expression + " AS " + name);
        return this;
    }

    Select where(Collection<String> all) {
        conditions.addAll(all);
        return this;
    }

    Select distinct(boolean wanted) {
        distinct = wanted;
        return this;
    }

    String from(String source) {
        var sql = new StringBuilder(distinct ? "SELECT DISTINCT " : "SELECT ");
        sql.append(String.join(", ", items)).append(" FROM ").append(source);
        if (!conditions.isEmpty()) {
            sql.append(" WHERE ").append(String.join(" AND ", conditions));
        }
        if (keys > 0) {
            // By position: an expression with a parameter is, to PostgreSQL, not the same one twice.
            List<String> positions =
                    IntStream.rangeClosed(1, keys).mapToObj(Integer::toString).toList();
            sql.append(" GROUP BY ").append(String.join(", ", positions));
        }
        return sql.toString();
    }
}
