package dev.candor.metrics.request;

import dev.candor.contract.Column;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Dimension;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.text.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the values of a filter as the type that they are compared with. */
final class FilterValues {
    private static final int MOST_DIGITS = 38;
    private static final int LONGEST_TEXT = 1000;

    private final Violations violations;

    FilterValues(Violations violations) {
        this.violations = violations;
    }

    Optional<BigDecimal> number(String owner, Object written) {
        Optional<BigDecimal> number = parseNumber(written.toString());
        if (number.isEmpty()) {
            wrongType(owner, written, "a number of up to " + MOST_DIGITS + " digits");
        }
        return number;
    }

    Optional<Object> of(Dimension dimension, Column column, Comparison comparison, Object written) {
        if (!(written instanceof String || written instanceof Number || written instanceof Boolean)) {
            return wrongType(dimension.name(), written, "a string, a number or a boolean");
        }
        String text = stored(dimension, column, written.toString());
        Optional<Object> value = typed(dimension.name(), column.type(), text);
        if (value.isPresent() && comparison.takesList() && !allows(column, value.get())) {
            String message = "%s is not a value of " + dimension.name() + ".";
            violations.unknown(ViolationCode.UNKNOWN_VALUE, message, text, column.allowed());
            return Optional.empty();
        }
        return value;
    }

    /** The stored value that {@code text} is another word for, else {@code text}. */
    private String stored(Dimension dimension, Column column, String text) {
        if (column.allowed().contains(text) || dimension.valueSynonyms().containsKey(text)) {
            return text;
        }
        String folded = Words.fold(text);
        List<String> meant = dimension.valueSynonyms().entrySet().stream()
                .filter(entry -> entry.getValue().stream().map(Words::fold).anyMatch(folded::equals))
                .map(Map.Entry::getKey)
                .toList();
        if (meant.size() > 1) {
            String message = Violations.quote(text) + " could be " + Words.list(meant, "or") + ".";
            violations.add(new Violation(ViolationCode.UNKNOWN_VALUE, message, meant, List.of(), null, null));
        }
        return meant.isEmpty() ? text : meant.get(0);
    }

    private Optional<Object> typed(String owner, ColumnType type, String text) {
        return switch (type) {
            case INTEGER, DECIMAL -> number(owner, text).map(Object.class::cast);
            case DATE, TIMESTAMP, TIMESTAMPTZ -> day(owner, text);
            case BOOLEAN ->
                text.equalsIgnoreCase("true") || text.equalsIgnoreCase("false")
                        ? Optional.of(Boolean.valueOf(text))
                        : wrongType(owner, text, "true or false");
            case TEXT, OTHER ->
                text.length() <= LONGEST_TEXT && text.indexOf('\0') < 0
                        ? Optional.of(text)
                        : wrongType(owner, text, "text of up to " + LONGEST_TEXT + " characters, none of them NUL");
        };
    }

    private Optional<Object> day(String owner, String text) {
        try {
            LocalDate day = LocalDate.parse(text);
            return DayRange.supports(day) ? Optional.of(day) : wrongType(owner, text, "a day in the years 1 to 9999");
        } catch (DateTimeParseException e) {
            return wrongType(owner, text, "a day, written as 2024-12-31");
        }
    }

    private static boolean allows(Column column, Object value) {
        if (column.allowed().isEmpty()) {
            return true;
        }
        if (value instanceof BigDecimal number) {
            return column.allowed().stream()
                    .flatMap(allowed -> parseNumber(allowed).stream())
                    .anyMatch(allowed -> allowed.compareTo(number) == 0);
        }
        return !(value instanceof String) || column.allowed().contains(value);
    }

    private static Optional<BigDecimal> parseNumber(String text) {
        if (text.length() > 2 * MOST_DIGITS) {
            return Optional.empty();
        }
        try {
            var number = new BigDecimal(text);
            long scale = number.scale();
            long digits = Math.max(number.precision() - scale, 0) + Math.max(scale, 0);
            return digits <= MOST_DIGITS ? Optional.of(number.setScale(Math.max(number.scale(), 0))) : Optional.empty();
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }

    private Optional<Object> wrongType(String owner, Object written, String wanted) {
        String message = Violations.quote(written) + " is not a value of " + owner + ", which takes " + wanted + ".";
        violations.add(Violation.of(ViolationCode.UNKNOWN_VALUE, message));
        return Optional.empty();
    }
}
