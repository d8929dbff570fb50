package dev.candor.contract.load;

import dev.candor.contract.Column;
import dev.candor.contract.ColumnType;
import dev.candor.contract.SqlNames;
import dev.candor.contract.TypeNames;
import dev.candor.yaml.YamlValue;
import java.math.BigDecimal;
import java.util.List;

/** Reads one column. */
final class ColumnReader {
    static final List<String> KEYS = List.of(
            "type",
            "nullable",
            "ref",
            "meaning",
            "unit",
            "rate",
            "min",
            "max",
            "allowed",
            "synonyms",
            "expr",
            "prompt_values");

    private ColumnReader() {}

    static Column read(String name, YamlValue.Fields fields, List<String> sensitive, List<String> primaryKey) {
        String expr = fields.get("expr").text();
        return new Column(
                name,
                fields.get("type").textOr("unknown"),
                type(fields.get("type")),
                fields.get("nullable").flag(!primaryKey.contains(name)),
                sensitive.contains(name)
                        || (expr != null && sensitive.stream().anyMatch(input -> SqlNames.mentions(expr, input))),
                fields.get("rate").flag(false),
                fields.get("meaning").text(),
                fields.get("unit").text(),
                fields.get("min").as("a number", BigDecimal::new).orElse(null),
                fields.get("max").as("a number", BigDecimal::new).orElse(null),
                fields.get("allowed").texts(),
                fields.get("synonyms").texts(),
                expr,
                fields.get("prompt_values").flag(true));
    }

    /** Engines have types beyond any list, so an unknown one loads, unless it is a slip away from a common one. */
    static ColumnType type(YamlValue value) {
        String declared = value.textOr("unknown");
        ColumnType type = TypeNames.kindOf(declared);
        if (type == ColumnType.OTHER && TypeNames.isMisspelled(declared)) {
            value.reportUnknown("type", declared, TypeNames.COMMON);
        }
        return type;
    }
}
