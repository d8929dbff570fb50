package dev.candor.metrics.definition;

import dev.candor.contract.Metric;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A metric with every other metric in it written out, down to aggregates over tables. */
public sealed interface Formula {
    record Constant(BigDecimal value) implements Formula {}

    /** A measure, read for the period that {@code shifts} lead back to, one after another. */
    record Reading(Measure measure, List<Shift> shifts, Metric.@Nullable Cumulative cumulative) implements Formula {
        /** Whether it is read on one day of a period, where a plain metric takes all the period's rows. */
        public boolean onOneDay() {
            return cumulative != null || measure.metric().level() != null;
        }
    }

    record Operation(Operator operator, List<Formula> operands) implements Formula {}

    enum Operator {
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        ABS,
        COALESCE,
        NULLIF
    }

    static Formula of(Operator operator, Formula... operands) {
        return new Operation(operator, List.of(operands));
    }

    /** This formula and all that it is made of. */
    default Stream<Formula> parts() {
        if (this instanceof Operation operation) {
            return Stream.concat(Stream.of(this), operation.operands().stream().flatMap(Formula::parts));
        }
        return Stream.of(this);
    }

    default List<Reading> readings() {
        return parts().filter(Reading.class::isInstance)
                .map(Reading.class::cast)
                .toList();
    }

    default Formula mapReadings(UnaryOperator<Reading> change) {
        if (this instanceof Operation operation) {
            List<Formula> changed = operation.operands().stream()
                    .map(operand -> operand.mapReadings(change))
                    .toList();
            return new Operation(operation.operator(), changed);
        }
        return this instanceof Reading reading ? change.apply(reading) : this;
    }

    /** The same formula for an earlier period. */
    default Formula earlier(Shift shift) {
        return mapReadings(reading -> new Reading(
                reading.measure(),
                Stream.concat(Stream.of(shift), reading.shifts().stream()).toList(),
                reading.cumulative()));
    }

    /** Whether its value is always a whole number. */
    default boolean whole() {
        if (this instanceof Operation operation) {
            return operation.operator() != Operator.DIVIDE
                    && operation.operands().stream().allMatch(Formula::whole);
        }
        if (this instanceof Reading reading) {
            return reading.measure().aggregate().whole();
        }
        return ((Constant) this).value().scale() <= 0;
    }
}
