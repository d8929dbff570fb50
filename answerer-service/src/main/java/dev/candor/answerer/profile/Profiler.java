package dev.candor.answerer.profile;

import static java.util.Objects.requireNonNull;

import dev.candor.answerer.source.OwnQueries;
import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Contract;
import dev.candor.contract.Dimension;
import dev.candor.message.Json;
import dev.candor.message.Profile;
import dev.candor.message.Sql;
import dev.candor.metrics.Rulebook;
import dev.candor.warehouse.QueryOutcome;
import dev.candor.warehouse.SourceSchema;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one profile of one source, within its own limits of time and size, the most useful facts first. */
final class Profiler {
    private static final Duration TIME_FOR_DIMENSIONS = Duration.ofSeconds(60);
    private static final Duration TIME_FOR_OTHER_TEXT = Duration.ofSeconds(3);
    /** Leaves room for the rest of the profile in a Kafka record. */
    private static final int MOST_BYTES = 700_000;

    private static final int MOST_BYTES_OF_A_COLUMN = 200_000;
    private static final int MOST_DIMENSION_VALUES = 10_000;
    private static final int MOST_OTHER_VALUES = 200;
    private static final int SAMPLED_ROWS = 10_000;
    private static final int MOST_DRIFT_LINES = 100;
    private static final Pattern DAY = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    private final Access access;
    private final Contract contract;
    private final OwnQueries queries;
    private int bytesLeft = MOST_BYTES;

    Profiler(OwnQueries queries) {
        this.queries = queries;
        this.access = queries.access();
        this.contract = access.contract();
    }

    Profile take(SourceSchema schema) {
        Instant limit = Instant.now().plus(TIME_FOR_DIMENSIONS);
        List<ColumnRef> dimensions = contract.dimensions().values().stream()
                .map(Dimension::column)
                .filter(column -> isText(column) || contract.column(column).type() == ColumnType.OTHER)
                .toList();
        List<Profile.DateRange> ranges = gather(timeColumns(), limit, this::rangeOf);
        List<Profile.Values> values = gather(dimensions.stream(), limit, this::allValuesOf);
        Stream<ColumnRef> otherText = textColumns().filter(column -> !dimensions.contains(column));
        values.addAll(gather(otherText, Instant.now().plus(TIME_FOR_OTHER_TEXT), this::sampleOf));
        List<String> drift =
                schema.drift(contract).stream().limit(MOST_DRIFT_LINES).toList();
        return new Profile(
                contract.name(), contract.version(), Instant.now(), schema.hash(contract), values, ranges, drift);
    }

    private <T> List<T> gather(Stream<ColumnRef> columns, Instant limit, Function<ColumnRef, Optional<T>> fact) {
        List<T> facts = new ArrayList<>();
        for (ColumnRef column : columns.filter(access::mayRead).distinct().toList()) {
            if (Instant.now().isAfter(limit) || bytesLeft <= 0) {
                break;
            }
            fact.apply(column).ifPresent(found -> {
                facts.add(found);
                bytesLeft -= Json.bytes(found).length;
            });
        }
        return facts;
    }

    private Stream<ColumnRef> timeColumns() {
        var metrics = Rulebook.of(contract).metrics();
        return contract.metrics().keySet().stream().flatMap(metric -> metrics.timeColumns(metric).stream());
    }

    /** Those whose values a prompt may show, and that the contract does not already list. */
    private Stream<ColumnRef> textColumns() {
        return contract.tables().values().stream()
                .flatMap(table -> table.columns().values().stream()
                        .filter(column ->
                                column.promptValues() && column.allowed().isEmpty())
                        .map(column -> new ColumnRef(table.name(), column.name())))
                .filter(this::isText);
    }

    private boolean isText(ColumnRef column) {
        return contract.column(column).type() == ColumnType.TEXT;
    }

    private Optional<Profile.DateRange> rangeOf(ColumnRef column) {
        String sql = "SELECT MIN(%1$s), MAX(%1$s) FROM %2$s".formatted(queries.name(column), queries.from(column));
        return read(sql, 1).flatMap(result -> range(column, result.rows().get(0)));
    }

    private static Optional<Profile.DateRange> range(ColumnRef column, List<@Nullable Object> ends) {
        Optional<LocalDate> first = dayOf(ends.get(0));
        Optional<LocalDate> last = dayOf(ends.get(1));
        return first.isPresent() && last.isPresent()
                ? Optional.of(new Profile.DateRange(column, first.get(), last.get()))
                : Optional.empty();
    }

    private Optional<Profile.Values> allValuesOf(ColumnRef column) {
        String sql = "SELECT DISTINCT %1$s FROM %2$s WHERE %1$s IS NOT NULL ORDER BY 1 LIMIT %3$s"
                .formatted(queries.asDimension(column), queries.from(column), MOST_DIMENSION_VALUES + 1);
        return read(sql, MOST_DIMENSION_VALUES).map(result -> values(column, result, !result.truncated()));
    }

    /** Reads only the table's first rows, since most text columns are never filtered on and some tables are huge. */
    private Optional<Profile.Values> sampleOf(ColumnRef column) {
        String sql = """
                SELECT v, COUNT(*) FROM (SELECT %1$s AS v FROM %2$s WHERE %1$s IS NOT NULL LIMIT %3$s) AS s
                GROUP BY v ORDER BY 2 DESC, 1""".formatted(queries.name(column), queries.from(column), SAMPLED_ROWS);
        return read(sql, MOST_OTHER_VALUES).map(result -> {
            long rowsSeen = result.rows().stream()
                    .mapToLong(row -> ((Number) requireNonNull(row.get(1))).longValue())
                    .sum();
            return values(column, result, !result.truncated() && rowsSeen < SAMPLED_ROWS);
        });
    }

    /** A profile does without a fact whose query fails. */
    private Optional<QueryOutcome.Rows> read(String sql, int maxRows) {
        QueryOutcome outcome = queries.run(Sql.of(sql), maxRows, Math.min(bytesLeft, MOST_BYTES_OF_A_COLUMN));
        return outcome instanceof QueryOutcome.Rows rows ? Optional.of(rows) : Optional.empty();
    }

    private static Profile.Values values(ColumnRef column, QueryOutcome.Rows result, boolean complete) {
        return new Profile.Values(
                column,
                result.rows().stream().map(row -> String.valueOf(row.get(0))).toList(),
                complete);
    }

    private static Optional<LocalDate> dayOf(@Nullable Object cell) {
        Matcher day = DAY.matcher(String.valueOf(cell));
        try {
            return day.lookingAt() ? Optional.of(LocalDate.parse(day.group())) : Optional.empty();
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
