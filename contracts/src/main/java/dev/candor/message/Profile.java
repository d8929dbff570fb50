package dev.candor.message;

import dev.candor.contract.ColumnRef;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * The facts about a source that change, as the answerer last saw them. It holds nothing from sensitive columns or
 * uncertified tables, and may serve only roles that see the whole of a table.
 *
 * @param drift how the source differs from the contract
 */
public record Profile(
        String contract,
        String contractVersion,
        Instant takenAt,
        String schemaHash,
        List<Values> values,
        List<DateRange> dateRanges,
        List<String> drift) {

    /** A column's distinct values, as text. When not {@code complete}, a value that is absent here may still exist. */
    public record Values(ColumnRef column, List<String> values, boolean complete) {}

    /** The first and last day that a time column holds, in the contract's time zone. */
    public record DateRange(ColumnRef column, LocalDate first, LocalDate last) {}

    public Optional<Values> valuesOf(ColumnRef column) {
        return values.stream().filter(known -> known.column().equals(column)).findFirst();
    }

    public Optional<DateRange> rangeOf(ColumnRef column) {
        return dateRanges.stream()
                .filter(known -> known.column().equals(column))
                .findFirst();
    }
}
