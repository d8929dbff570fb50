package dev.candor.metrics.request;

import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.message.ViolationCode;
import dev.candor.metrics.definition.DayArithmetic;
import dev.candor.metrics.definition.Definition;
import dev.candor.metrics.definition.Formula.Reading;
import dev.candor.metrics.definition.Shift;
import dev.candor.text.Words;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;

/** Refuses the periods, grains and comparisons for which a metric has no one right value. */
final class TimeRules {
    private final Request request;
    private final DayArithmetic<LocalDate> calendar;
    private final Violations violations;

    TimeRules(Request request, DayArithmetic<LocalDate> calendar, Violations violations) {
        this.request = request;
        this.calendar = calendar;
        this.violations = violations;
    }

    void check() {
        DayRange period = request.period();
        if (!DayRange.supports(period.from()) || !DayRange.supports(period.before())) {
            violations.invalid("`time` takes days in the years 1 to " + DayRange.LAST_YEAR + ".");
        } else if (period.from() != null && period.endsBefore(period.from())) {
            violations.invalid("`time.before` is the day after the last, so it must come after `time.from`.");
        } else {
            request.metricsRead().forEach(this::check);
        }
    }

    private void check(Definition metric) {
        boolean usesTime = request.grain() != null
                || request.compare() != null
                || !request.period().equals(DayRange.ALL);
        if (usesTime && !metric.timed()) {
            violations.invalid(metric.name() + " has no history, so it takes no `time`, `grain` or `compare`.");
            return;
        }
        Grain grain = request.grain();
        for (Reading reading : metric.formula().readings()) {
            if (grain == null) {
                checkPeriod(metric, reading);
            } else {
                reading.shifts().forEach(shift -> checkGrain(metric, shift, grain));
            }
        }
    }

    private void checkGrain(Definition metric, Shift shift, Grain grain) {
        if (!shift.at(grain).fits(grain)) {
            List<String> fitting = Stream.of(Grain.values())
                    .filter(other -> shift.at(other).fits(other))
                    .map(Words::of)
                    .toList();
            String message = metric.name() + " looks back " + shift + ", which does not suit the grain %s.";
            violations.unknown(ViolationCode.INVALID_METRIC_QUERY, message, Words.of(grain), fitting);
        }
    }

    private void checkPeriod(Definition metric, Reading reading) {
        DayRange period = request.period();
        if (request.compare() == Request.Compare.PREVIOUS_PERIOD && !period.closed()) {
            violations.invalid("`previous_period` needs a `grain`, or a `time` with both `from` and `before`.");
        } else if (request.compare() != null && !reading.onOneDay() && period.from() == null) {
            violations.invalid("`compare` needs a `grain`, or a `time` with `from`.");
        }
        Metric.Cumulative cumulative = reading.cumulative();
        if (cumulative != null && cumulative.atStart() && period.from() == null) {
            violations.invalid(metric.name() + " is read at a period's start, so it needs `time.from` or a `grain`.");
        }
        for (Shift shift : reading.shifts()) {
            if (!reading.onOneDay() && !clears(shift)) {
                violations.invalid("%s looks back %s, so it needs a `grain`, or a `time` no longer than that."
                        .formatted(metric.name(), shift));
            }
        }
    }

    /** Whether the earlier period is over before the asked one begins. */
    private boolean clears(Shift shift) {
        DayRange period = request.period();
        return period.from() != null && period.earlier(shift, calendar, false).endsBefore(period.from());
    }
}
