package dev.candor.guard.parse;

import dev.candor.guard.tree.Expr;
import dev.candor.guard.tree.Query;
import dev.candor.text.Words;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The name that PostgreSQL gives a result with no alias. ORDER BY and outer queries may use it. */
final class ResultNames {
    private static final Map<String, String> TYPES = Map.ofEntries(
            Map.entry("int", "int4"),
            Map.entry("integer", "int4"),
            Map.entry("smallint", "int2"),
            Map.entry("bigint", "int8"),
            Map.entry("real", "float4"),
            Map.entry("float", "float8"),
            Map.entry("double precision", "float8"),
            Map.entry("decimal", "numeric"),
            Map.entry("dec", "numeric"),
            Map.entry("boolean", "bool"),
            Map.entry("char", "bpchar"),
            Map.entry("character", "bpchar"),
            Map.entry("character varying", "varchar"),
            Map.entry("timestamp with time zone", "timestamptz"),
            Map.entry("timestamp without time zone", "timestamp"));

    private ResultNames() {}

    static String of(Expr expr) {
        String own = own(expr);
        if (own != null) {
            return own;
        }
        if (!(expr instanceof Expr.Operation operation)) {
            return "?column?";
        }
        return switch (operation.form()) {
            case CAST -> typeName(operation.operator());
            case CASE, CASE_OF -> "case";
            case INTERVAL -> "interval";
            default -> "?column?";
        };
    }

    /** A name that shows through the casts and cases around it. */
    private static @Nullable String own(Expr expr) {
        if (expr instanceof Expr.Name name) {
            return name.last().text();
        } else if (expr instanceof Expr.Call call) {
            return call.name().equals("trim") ? trim(call) : call.name();
        } else if (expr instanceof Expr.Constant constant && constant.keyword().length() > "FALSE".length()) {
            return lower(constant.keyword());
        } else if (expr instanceof Expr.Subquery subquery && subquery.query().body() instanceof Query.Select select) {
            return select.items().get(0).name().text();
        }
        return expr instanceof Expr.Operation operation ? own(operation) : null;
    }

    private static @Nullable String own(Expr.Operation operation) {
        return switch (operation.form()) {
            case CAST, COLLATE, SUBSCRIPT -> own(operation.first());
            case CASE, CASE_OF -> own(operation.last());
            case ARRAY, ROW -> Words.of(operation.form());
            default ->
                switch (operation.operator()) {
                    case "EXISTS", "ARRAY" -> lower(operation.operator());
                    case "AT TIME ZONE" -> "timezone";
                    default -> null;
                };
        };
    }

    private static String trim(Expr.Call call) {
        String side =
                !call.arguments().isEmpty() && call.arguments().get(0) instanceof Expr.Word word ? word.text() : "";
        return side.equals("LEADING") ? "ltrim" : side.equals("TRAILING") ? "rtrim" : "btrim";
    }

    private static String typeName(String type) {
        String bare = lower(type.replaceAll("[(\\[].*", ""));
        return TYPES.getOrDefault(bare, bare);
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
