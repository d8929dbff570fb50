package dev.candor.message;

import dev.candor.contract.ColumnType;
import org.jspecify.annotations.Nullable;

/** A column of an answer's rows. */
public record ResultColumn(
        String name, ColumnType type, @Nullable String unit) {}
