package dev.candor.warehouse;

import dev.candor.contract.ColumnType;
import dev.candor.contract.TypeNames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column, as its database describes it.
 *
 * @param declaredType the engine's name for the type: a domain's base type, or {@code enum}
 * @param labels the values of an enum
 * @param computedBy SQL that this column may be computed from, if it is a generated one
 */
public record SourceColumn(
        String name,
        String declaredType,
        boolean nullable,
        @Nullable String comment,
        List<String> labels,
        @Nullable String computedBy) {

    public ColumnType type() {
        return TypeNames.kindOf(declaredType);
    }
}
