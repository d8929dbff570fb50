package dev.candor.metrics.answer;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Column;
import dev.candor.contract.ColumnType;
import dev.candor.contract.Dimension;
import dev.candor.contract.Grain;
import dev.candor.message.ResultColumn;
import dev.candor.metrics.plan.Plan;
import dev.candor.metrics.request.Request;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The rows of an answer: cut at the limit, without the query's own columns, and alike on every engine. */
public final class Result {
    private static final Map<String, Integer> CURRENCY_PLACES = Currency.getAvailableCurrencies().stream()
            .collect(Collectors.toUnmodifiableMap(
                    Currency::getCurrencyCode, currency -> Math.max(0, currency.getDefaultFractionDigits())));

    private final Plan plan;
    private final List<ResultColumn> columns = new ArrayList<>();
    private final List<List<@Nullable Object>> rows;
    private final boolean truncated;
    private final boolean limited;
    private final boolean tiedAtCut;

    public Result(Plan plan, List<List<@Nullable Object>> fetched, boolean moreInDatabase, Coverage coverage) {
        this.plan = plan;
        addColumns();
        List<List<@Nullable Object>> all =
                coverage.blank() ? List.of() : fetched.stream().map(this::tidy).toList();
        int limit = requireNonNullElse(plan.request().limit(), Integer.MAX_VALUE);
        rows = all.subList(0, Math.min(limit, all.size()));
        truncated = moreInDatabase && all.size() < limit;
        limited = all.size() > limit;
        tiedAtCut = limited && tied(all.get(limit - 1), all.get(limit));
    }

    public List<ResultColumn> columns() {
        return List.copyOf(columns);
    }

    public List<List<@Nullable Object>> rows() {
        return rows;
    }

    /** Whether rows that were asked for are missing. */
    boolean truncated() {
        return truncated;
    }

    /** Whether the query's own limit left rows out. */
    boolean limited() {
        return limited;
    }

    /** Whether some row speaks of the period that holds {@code day}, one of those that were asked for. */
    boolean covers(LocalDate day) {
        Grain grain = plan.request().grain();
        if (grain == null) {
            return !rows.isEmpty();
        }
        String period = plan.calendar().startOf(grain, day).toString();
        return rows.stream().anyMatch(row -> period.equals(row.get(0)));
    }

    /** Whether the first row past the limit ranks the same as the last one kept. */
    boolean tiedAtCut() {
        return tiedAtCut;
    }

    /** Whether some group of a series has no row for some period between the first and the last. */
    boolean hasGaps(Grain grain) {
        Map<List<@Nullable Object>, Integer> periodsByGroup = new HashMap<>();
        TreeSet<String> periods = new TreeSet<>();
        for (List<@Nullable Object> row : rows) {
            if (row.get(0) instanceof String period) {
                periods.add(period);
                periodsByGroup.merge(row.subList(1, plan.request().keys()), 1, Integer::sum);
            }
        }
        return periodsByGroup.values().stream()
                .map(count -> plan.calendar().plus(grain, LocalDate.parse(periods.first()), count - 1))
                .anyMatch(last -> !last.toString().equals(periods.last()));
    }

    private void addColumns() {
        Request request = plan.request();
        if (request.grain() != null) {
            columns.add(new ResultColumn(Request.PERIOD, ColumnType.DATE, null));
        }
        for (Dimension dimension : request.dimensions()) {
            Column column = plan.contract().column(dimension.column());
            ColumnType type = column.type() == ColumnType.OTHER ? ColumnType.TEXT : column.type();
            columns.add(new ResultColumn(dimension.name(), type.temporal() ? ColumnType.DATE : type, column.unit()));
        }
        List<String> names = request.columnNames();
        for (Plan.Output output : plan.outputs()) {
            ColumnType type = output.formula().whole() ? ColumnType.INTEGER : ColumnType.DECIMAL;
            columns.add(new ResultColumn(names.get(columns.size()), type, output.unit()));
        }
    }

    private List<@Nullable Object> tidy(List<@Nullable Object> fetched) {
        List<@Nullable Object> row = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            Object cell = fetched.get(i);
            row.add(cell instanceof Number number ? tidy(new BigDecimal(number.toString()), columns.get(i)) : cell);
        }
        return Collections.unmodifiableList(row);
    }

    private Object tidy(BigDecimal fetched, ResultColumn column) {
        if (column.type() == ColumnType.BOOLEAN) {
            return fetched.signum() != 0;
        }
        BigDecimal number = fetched.stripTrailingZeros();
        boolean whole = number.scale() <= 0 && number.toBigInteger().bitLength() < Long.SIZE;
        if (whole && column.type() != ColumnType.DECIMAL) {
            return number.longValueExact();
        }
        int places = CURRENCY_PLACES.getOrDefault(requireNonNullElse(column.unit(), ""), 0);
        return number.setScale(Math.max(number.scale(), places));
    }

    private boolean tied(List<@Nullable Object> kept, List<@Nullable Object> next) {
        return plan.request().order().stream()
                .allMatch(sort -> Objects.equals(kept.get(sort.column()), next.get(sort.column())));
    }
}
