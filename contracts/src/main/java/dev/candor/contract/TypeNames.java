package dev.candor.contract;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** What the engines' type names mean. */
public final class TypeNames {
    public static final List<String> COMMON = List.of(
            "integer",
            "bigint",
            "numeric",
            "decimal",
            "double",
            "text",
            "varchar",
            "boolean",
            "date",
            "datetime",
            "timestamp",
            "timestamptz");

    private static final Pattern SIZE = Pattern.compile("\\s*\\([^)]*\\)");

    private TypeNames() {}

    public static ColumnType kindOf(String declared) {
        String name = SIZE.matcher(declared).replaceAll("").strip().toLowerCase(Locale.ROOT);
        return switch (name.replace(" unsigned", "")) {
            case "integer",
                    "int",
                    "int1",
                    "int2",
                    "int4",
                    "int8",
                    "tinyint",
                    "smallint",
                    "mediumint",
                    "bigint",
                    "hugeint",
                    "utinyint",
                    "usmallint",
                    "uinteger",
                    "ubigint",
                    "uhugeint",
                    "serial",
                    "smallserial",
                    "bigserial",
                    "long",
                    "unsigned big int" -> ColumnType.INTEGER;
            case "numeric",
                    "decimal",
                    "number",
                    "real",
                    "float",
                    "float4",
                    "float8",
                    "double",
                    "double precision",
                    "money" -> ColumnType.DECIMAL;
            case "text",
                    "string",
                    "varchar",
                    "varchar2",
                    "nvarchar",
                    "char",
                    "nchar",
                    "bpchar",
                    "character",
                    "character varying",
                    "varying character",
                    "native character",
                    "clob",
                    "citext",
                    "name",
                    "enum" -> ColumnType.TEXT;
            case "boolean", "bool" -> ColumnType.BOOLEAN;
            case "date" -> ColumnType.DATE;
            case "datetime",
                    "timestamp",
                    "timestamp without time zone",
                    "timestamp_s",
                    "timestamp_ms",
                    "timestamp_ns" -> ColumnType.TIMESTAMP;
            case "timestamptz", "timestamp with time zone" -> ColumnType.TIMESTAMPTZ;
            default -> ColumnType.OTHER;
        };
    }

    public static boolean isMisspelled(String declared) {
        var oneSlip = new DamerauLevenshteinDistance(1);
        String name = declared.toLowerCase(Locale.ROOT);
        return COMMON.stream().anyMatch(common -> oneSlip.apply(name, common) == 1);
    }
}
