package dev.candor.guard;

import dev.candor.contract.Dialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * Makes queries over the parcels database that lean on what engines disagree about: operators with no brackets, aliases
 * named like columns, names with no qualifier, and every kind of join. Some are invalid, and the engine says which.
 */
final class RandomQueries {
    private record Source(String alias, List<String> columns) {}

    private static final Map<String, List<String>> TABLES = new TreeMap<>(Map.of(
            "clients", List.of("id", "depot_id", "referrer_id"),
            "parcels", List.of("id", "client_id", "grams"),
            "fees", List.of("id", "parcel_id", "cents"),
            "legs", List.of("parcel_id", "seq", "km"),
            "delays", List.of("id", "parcel_id", "seq", "minutes")));
    private static final List<String> ALIASES = List.of("id", "seq", "cents", "grams", "x", "y");

    private final Random random;
    private final Dialect dialect;
    private final boolean traps;
    private int names;

    private RandomQueries(Random random, Dialect dialect, boolean traps) {
        this.random = random;
        this.dialect = dialect;
        this.traps = traps;
    }

    /** With {@code traps}, some conditions fail on any row that holds 777 or 778. */
    static Arbitrary<String> of(Dialect dialect, boolean traps) {
        return Arbitraries.randomValue(random -> new RandomQueries(random, dialect, traps).query());
    }

    static Arbitrary<String> operatorChains(Dialect dialect) {
        return Arbitraries.randomValue(random -> "SELECT " + new RandomQueries(random, dialect, false).chain(2));
    }

    private String query() {
        return switch (random.nextInt(6)) {
            case 0 ->
                select(1, List.of(), 2)
                        + pick(" UNION ", " UNION ALL ", " EXCEPT ", " INTERSECT ")
                        + select(1, List.of(), 2);
            case 1 ->
                "WITH " + pick("w", "depots") + " AS (SELECT km FROM legs), w2 AS (" + select(1, List.of(), 1)
                        + ") SELECT * FROM w2";
            case 2 ->
                "WITH w(a, b) AS (" + select(1, List.of(), 2)
                        + ") SELECT w.a, v.b FROM w LEFT JOIN w AS v ON v.a = w.b";
            default ->
                select(2, List.of(), 2)
                        + (chance(2)
                                ? " ORDER BY " + pick(ALIASES) + pick("", " DESC", " + 0") + ", 1, 2 LIMIT 3"
                                : "");
        };
    }

    private String select(int depth, List<Source> outer, int width) {
        List<Source> own = new ArrayList<>();
        String from = from(depth, own);
        List<Source> visible = Stream.concat(own.stream(), outer.stream()).toList();
        String where = chance(3) ? "" : " WHERE " + condition(depth, visible);
        if (width == 2 && chance(4)) {
            String alias = pick(ALIASES);
            String key = column(own);
            return "SELECT " + key + " AS " + alias + ", " + aggregate(own) + " AS " + pick(ALIASES) + from + where
                    + " GROUP BY " + pick("1", key, alias)
                    + (chance(2) ? " HAVING " + pick(aggregate(own), alias) + " > 1" : "");
        }
        String items = IntStream.range(0, width)
                .mapToObj(i -> (chance(8)
                                ? aggregate(own) + " OVER (PARTITION BY " + column(own) + ")"
                                : number(depth, visible))
                        + (chance(2) ? " AS " + pick(ALIASES) : ""))
                .collect(Collectors.joining(", "));
        return "SELECT " + (chance(5) ? "DISTINCT " : "") + items + from + where;
    }

    private String from(int depth, List<Source> sources) {
        var from = new StringBuilder(" FROM " + source(depth, sources));
        while (sources.size() < 3 && chance(2)) {
            String left = column(List.of(pick(sources)));
            String right = source(depth, sources);
            Source added = sources.get(sources.size() - 1);
            String join = pick(" JOIN ", " LEFT JOIN ", " RIGHT JOIN ", " FULL JOIN ");
            from.append(
                    switch (random.nextInt(5)) {
                        case 0 -> pick(", ", " CROSS JOIN ") + right;
                        case 1 -> join + right + " USING (" + pick(added.columns()) + ")";
                        default -> join + right + " ON " + left + " = " + added.alias() + "." + pick(added.columns());
                    });
        }
        return from.toString();
    }

    private String source(int depth, List<Source> sources) {
        String alias = chance(4) && sources.isEmpty() ? "t" : "t" + names++;
        String table = pick(List.copyOf(TABLES.keySet()));
        if (depth > 0 && chance(4)) {
            List<Source> inner = new ArrayList<>();
            String from = from(depth - 1, inner);
            sources.add(new Source(alias, List.of("id", "x")));
            return "(SELECT " + column(inner) + " AS id, " + number(0, inner) + " AS x" + from + ") AS " + alias;
        }
        sources.add(new Source(alias, TABLES.get(table)));
        return table + " " + alias;
    }

    private String column(List<Source> sources) {
        Source source = pick(sources);
        return (chance(5) ? "" : source.alias() + ".") + pick(source.columns());
    }

    private String aggregate(List<Source> sources) {
        return chance(4) ? "COUNT(*)" : pick("SUM(", "MIN(", "MAX(", "COUNT(") + column(sources) + ")";
    }

    private String number(int depth, List<Source> sources) {
        return switch (random.nextInt(depth > 0 ? 12 : 8)) {
            case 0 -> column(sources) + pick(" + ", " - ", " * ") + column(sources) + pick("", " % 3", " * 2");
            case 1 -> "COALESCE(" + column(sources) + ", -1)";
            case 8 -> "CASE WHEN " + condition(depth - 1, sources) + " THEN " + number(depth - 1, sources) + " END";
            case 9 -> "(SELECT COUNT(*) FROM (" + select(0, List.of(), 1) + ") AS counted)";
            default -> column(sources);
        };
    }

    private String condition(int depth, List<Source> sources) {
        if (traps && chance(3)) {
            return trap(column(sources));
        }
        return switch (random.nextInt(depth > 0 ? 8 : 3)) {
            case 0 ->
                number(depth, sources) + pick(" = ", " < ", " >= ", " <> ") + pick("1", "2", "400", column(sources));
            case 1 -> column(sources) + pick(" IS NULL", " IS NOT NULL", " IN (1, 4, 777)", " NOT BETWEEN 2 AND 300");
            case 2 -> pick("", "NOT ") + pick(column(sources), column(sources), pick(ALIASES)) + " > 1";
            case 3 -> pick("", "NOT ") + "EXISTS (" + select(depth - 1, sources, 1) + ")";
            case 4 -> column(sources) + pick(" IN (", " NOT IN (") + select(depth - 1, sources, 1) + ")";
            case 5 -> "NOT (" + condition(depth - 1, sources) + " OR " + condition(depth - 1, sources) + ")";
            default -> condition(depth - 1, sources) + pick(" AND ", " OR ") + condition(depth - 1, sources);
        };
    }

    private String trap(String column) {
        String failure =
                dialect == Dialect.SQLITE ? "json('{' || " + column + ")" : "CAST('x' || " + column + " AS INTEGER)";
        return column + " > 0 AND CASE WHEN " + column + " IN (777, 778) THEN " + failure + " ELSE 1 END = 1";
    }

    private String chain(int depth) {
        var chain = new StringBuilder(operand(depth));
        for (int i = random.nextInt(3); i >= 0; i--) {
            chain.append(
                    switch (random.nextInt(8)) {
                        case 0 -> pick(" IS NULL", " IS NOT NULL", " IS TRUE", " IN (1, 2)", " NOT IN (0)", " NOTNULL");
                        case 1 -> pick(" BETWEEN ", " NOT BETWEEN ") + operand(depth) + " AND " + operand(depth);
                        case 2 -> pick(" AND ", " OR ", " IS DISTINCT FROM ", " LIKE ") + operand(depth);
                        case 3 -> pick(" = ", " < ", " <> ", " >= ") + operand(depth);
                        case 4 -> ownOperator() + operand(depth);
                        default -> pick(" + ", " - ", " * ", " % ", " || ", " & ", " | ", " << ") + operand(depth);
                    });
        }
        return chain.toString();
    }

    private String ownOperator() {
        return switch (dialect) {
            case POSTGRESQL -> pick(" ^ ", " # ", " / ");
            case SQLITE -> pick(" IS ", " IS NOT ", " GLOB ", " / ", " ->> ");
            case DUCKDB -> pick(" ^ ", " // ", " ** ", " == ");
        };
    }

    private String operand(int depth) {
        String prefix = chance(4) ? pick("- ", "NOT ", "+ ", dialect == Dialect.DUCKDB ? "" : "~ ") : "";
        return prefix
                + (depth > 0 && chance(5)
                        ? "(" + chain(depth - 1) + ")"
                        : pick("0", "1", "2", "3", "5", "7", "NULL", "TRUE"));
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }

    private String pick(String... choices) {
        return pick(List.of(choices));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
