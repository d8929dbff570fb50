package dev.candor.contract;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column.
 *
 * @param declaredType the type as the contract writes it
 * @param sensitive listed as sensitive, or computed from a column that is
 * @param rate a value per unit, which is rightly counted once for each row that refers to it
 * @param allowed every value that the column can hold, as written; empty when that is not declared
 * @param expr SQL over the table's stored columns that computes this column
 * @param promptValues whether a model may be shown this column's values
 */
public record Column(
        String name,
        String declaredType,
        ColumnType type,
        boolean nullable,
        boolean sensitive,
        boolean rate,
        @Nullable String meaning,
        @Nullable String unit,
        @Nullable BigDecimal min,
        @Nullable BigDecimal max,
        List<String> allowed,
        List<String> synonyms,
        @Nullable String expr,
        boolean promptValues) {}
