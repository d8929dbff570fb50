package dev.candor.metrics.dialect;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The values behind a query's placeholders. Whatever a caller wrote reaches the database only through here. */
public final class Parameters {
    private static final LocalDate FIRST_DAY = LocalDate.of(1, 1, 1);

    private final Map<Object, Integer> numbers = new LinkedHashMap<>();

    /** The placeholder for a string, a number or a boolean. */
    public String bind(Object value) {
        return "$" + numbers.computeIfAbsent(value, unused -> numbers.size() + 1);
    }

    /** A step back from an early date can pass the year 1, before which engines read no ISO date. */
    String bindDay(LocalDate day) {
        return bind((day.isBefore(FIRST_DAY) ? FIRST_DAY : day).toString());
    }

    String bindMidnight(LocalDate day, ZoneId zone, DateTimeFormatter format) {
        Instant midnight = day.atStartOfDay(zone).toInstant();
        Instant first = FIRST_DAY.atStartOfDay(ZoneOffset.UTC).toInstant();
        return bind(format.format((midnight.isBefore(first) ? first : midnight).atOffset(ZoneOffset.UTC)));
    }

    public List<Object> values() {
        return List.copyOf(numbers.keySet());
    }
}
