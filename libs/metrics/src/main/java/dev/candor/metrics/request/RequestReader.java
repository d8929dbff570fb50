package dev.candor.metrics.request;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Access;
import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Dimension;
import dev.candor.contract.Grain;
import dev.candor.message.MetricQuery;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.metrics.definition.Catalog;
import dev.candor.metrics.definition.DayArithmetic;
import dev.candor.metrics.definition.Definition;
import dev.candor.metrics.request.Request.Compare;
import dev.candor.metrics.request.Request.ResultFilter;
import dev.candor.metrics.request.Request.RowFilter;
import dev.candor.metrics.request.Request.Sort;
import dev.candor.text.Words;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks one metric query against what its caller may see, and makes a {@link Request} of it. */
public final class RequestReader {
    private static final int MOST_ITEMS = 20;
    private static final int MOST_VALUES = 1000;

    private final Catalog catalog;
    private final Access access;
    private final DayArithmetic<LocalDate> calendar;
    private final Violations violations = new Violations();
    private final FilterValues values = new FilterValues(violations);
    private final List<RowFilter> rowFilters = new ArrayList<>();
    private final List<ResultFilter> resultFilters = new ArrayList<>();

    public RequestReader(Catalog catalog, DayArithmetic<LocalDate> calendar, Access access) {
        this.catalog = catalog;
        this.access = access;
        this.calendar = calendar;
    }

    /** What {@link #read} found wrong, gravest first. */
    public List<Violation> violations() {
        return violations.list();
    }

    /** Empty when the query has violations. */
    public Optional<Request> read(MetricQuery query) {
        checkSize(query);
        if (violations.any()) {
            return Optional.empty();
        }
        Request request = resolve(query);
        request.metricsRead().forEach(metric -> checkMetric(metric, request));
        if (violations.any()) {
            return Optional.empty();
        }
        new TimeRules(request, calendar, violations).check();
        checkColumnNames(request);
        Request ordered = request.orderedBy(order(query.orderBy(), request));
        return violations.any() ? Optional.empty() : Optional.of(ordered);
    }

    private void checkSize(MetricQuery query) {
        List<List<?>> lists = List.of(query.metrics(), query.dimensions(), query.filters(), query.orderBy());
        if (query.metrics().isEmpty()) {
            violations.invalid("A metric query needs at least one name in `metrics`.");
        } else if (lists.stream().anyMatch(list -> list.size() > MOST_ITEMS)) {
            violations.invalid("A metric query takes up to " + MOST_ITEMS + " items in each of its lists.");
        } else if (lists.stream().flatMap(List::stream).anyMatch(Objects::isNull)) {
            violations.invalid("The lists of a metric query cannot hold null.");
        } else if (countValues(query) > MOST_VALUES) {
            violations.invalid("The filters of a metric query take up to " + MOST_VALUES + " values in all.");
        }
        if (query.limit() != null && query.limit() < 1) {
            violations.invalid("`limit` must be at least 1.");
        }
    }

    private static int countValues(MetricQuery query) {
        return query.filters().stream()
                .mapToInt(filter -> filter.values().size())
                .sum();
    }

    private Request resolve(MetricQuery query) {
        query.filters().forEach(this::readFilter);
        MetricQuery.Period time = query.time();
        return new Request(
                findAll(query.metrics(), this::metric),
                findAll(query.dimensions(), this::dimension),
                option(Grain.class, query.grain(), "%s is not a grain."),
                rowFilters,
                resultFilters,
                time == null ? DayRange.ALL : new DayRange(time.from(), time.before()),
                option(Compare.class, query.compare(), "%s is not a way to compare."),
                List.of(),
                query.limit());
    }

    private static <T> List<T> findAll(List<String> names, Function<String, Optional<T>> find) {
        return names.stream().distinct().map(find).flatMap(Optional::stream).toList();
    }

    private <E extends Enum<E>> @Nullable E option(Class<E> type, @Nullable String written, String message) {
        if (written == null || written.isEmpty()) {
            return null;
        }
        return violations
                .choose(type, written, ViolationCode.INVALID_METRIC_QUERY, message)
                .orElse(null);
    }

    private Optional<Definition> metric(String name) {
        Optional<Definition> metric = catalog.find(name).filter(found -> found.visibleTo(access));
        if (metric.isEmpty()) {
            List<String> names = catalog.visibleTo(access).map(Definition::name).toList();
            violations.unknown(ViolationCode.UNKNOWN_METRIC, "The metric %s is not in the contract.", name, names);
        }
        return metric;
    }

    private Optional<Dimension> dimension(String name) {
        Optional<Dimension> dimension = catalog.dimension(name, access);
        if (dimension.isEmpty()) {
            List<String> names = catalog.dimensionsVisibleTo(access).stream()
                    .map(Dimension::name)
                    .toList();
            violations.unknown(
                    ViolationCode.UNKNOWN_DIMENSION, "The dimension %s is not in the contract.", name, names);
        }
        return dimension;
    }

    private void readFilter(MetricQuery.Filter filter) {
        String dimension = requireNonNullElse(filter.dimension(), "");
        String metric = requireNonNullElse(filter.metric(), "");
        if (dimension.isEmpty() == metric.isEmpty()) {
            violations.invalid("A filter names either a `dimension` or a `metric`.");
            return;
        }
        Optional<Comparison> comparison = violations
                .choose(
                        Comparison.class,
                        requireNonNullElse(filter.op(), ""),
                        ViolationCode.UNKNOWN_OPERATOR,
                        "%s is not an operator.")
                .filter(operator -> takes(operator, filter.values()));
        if (metric.isEmpty()) {
            dimension(dimension).ifPresent(found -> comparison.ifPresent(op -> addFilter(found, op, filter.values())));
        } else {
            metric(metric).ifPresent(found -> comparison.ifPresent(op -> addFilter(found, op, filter.values())));
        }
    }

    private boolean takes(Comparison comparison, List<Object> written) {
        String mistake = null;
        if (written.stream().anyMatch(Objects::isNull)) {
            mistake = "takes no null. Use `is_null` or `not_null`.";
        } else if (comparison.takesNothing()) {
            mistake = written.isEmpty() ? null : "takes no values.";
        } else if (comparison.takesList()) {
            mistake = written.isEmpty() ? "needs at least one value." : null;
        } else if (written.size() != 1) {
            mistake = "takes exactly one value.";
        }
        if (mistake != null) {
            violations.invalid("`" + Words.of(comparison) + "` " + mistake);
        }
        return mistake == null;
    }

    private void addFilter(Dimension dimension, Comparison comparison, List<Object> written) {
        Column column = access.contract().column(dimension.column());
        // Checking a value would show the values of a column that the caller may not read.
        List<Object> checked = access.mayRead(dimension.column()) ? written : List.of();
        List<Object> typed = checked.stream()
                .flatMap(value -> values.of(dimension, column, comparison, value).stream())
                .distinct()
                .toList();
        rowFilters.add(new RowFilter(dimension, comparison, typed));
    }

    private void addFilter(Definition metric, Comparison comparison, List<Object> written) {
        List<BigDecimal> numbers = written.stream()
                .flatMap(value -> values.number(metric.name(), value).stream())
                .toList();
        resultFilters.add(new ResultFilter(metric, comparison, numbers));
    }

    private void checkMetric(Definition metric, Request request) {
        metric.tables().forEach(table -> checkCertified(metric.name(), table));
        checkReadable(metric.name(), metric.columns());
        List<String> allowed = metric.dimensions(access);
        for (Dimension dimension : request.dimensionsRead()) {
            if (allowed.contains(dimension.name())) {
                checkReadable(dimension.name(), metric.cut(dimension).columns());
                checkBridge(metric, dimension);
            } else {
                String message = metric.name() + " cannot be cut or filtered by %s.";
                violations.unknown(ViolationCode.DIMENSION_NOT_ALLOWED, message, dimension.name(), allowed);
            }
        }
    }

    private void checkBridge(Definition metric, Dimension dimension) {
        long lists = rowFilters.stream()
                .filter(filter -> filter.dimension().equals(dimension) && filter.comparison() == Comparison.IN)
                .count();
        if (lists > 1 && metric.cut(dimension).bridged()) {
            violations.invalid("A row can have several values of " + dimension.name()
                    + ", so two `in` filters on it could mean two things. Use one.");
        }
    }

    private void checkReadable(String reader, Set<ColumnRef> columns) {
        for (ColumnRef column : columns) {
            checkCertified(reader, column.table());
            if (access.withholds(column)) {
                deny(ViolationCode.PII, reader + " reads " + column + ", which is sensitive.", column.toString());
            }
        }
    }

    private void checkCertified(String reader, String table) {
        if (!access.contract().table(table).certified()) {
            deny(ViolationCode.UNCERTIFIED, reader + " reads " + table + ", which is not certified.", table);
        }
    }

    private void deny(ViolationCode code, String message, String subject) {
        violations.add(new Violation(code, message, List.of(), List.of(), subject, null));
    }

    private void checkColumnNames(Request request) {
        Set<String> seen = new HashSet<>();
        for (String name : request.columnNames()) {
            if (!seen.add(name)) {
                violations.invalid("The result would have two columns named " + name + ". Ask for them apart.");
            }
        }
    }

    /** By default a series runs in time order, and anything else from the first metric's greatest value down. */
    private List<Sort> order(List<String> written, Request request) {
        Grain grain = request.grain();
        if (written.isEmpty()) {
            return List.of(grain == null ? new Sort(request.keys(), true) : new Sort(0, false));
        }
        List<String> columns = request.columnNames();
        List<Sort> order = new ArrayList<>();
        for (String item : written) {
            boolean descending = item.startsWith("-");
            String name = descending ? item.substring(1) : item;
            if (columns.contains(name)) {
                order.add(new Sort(columns.indexOf(name), descending));
            } else if (grain != null && (name.equals(Words.of(grain)) || name.equals("time"))) {
                order.add(new Sort(0, descending));
            } else {
                String message = "`order_by` has %s, which is not a column of this query.";
                violations.unknown(ViolationCode.INVALID_METRIC_QUERY, message, name, columns);
            }
        }
        return order;
    }
}
