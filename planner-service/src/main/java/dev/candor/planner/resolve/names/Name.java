package dev.candor.planner.resolve.names;

/** What a phrase names in a contract's metrics and dimensions. */
public sealed interface Name {
    sealed interface OfMetric extends Name {
        String metric();
    }

    sealed interface OfDimension extends Name {
        String dimension();
    }

    record WholeMetric(String metric) implements OfMetric {}

    /** "Order" for the metric "orders". Alone it is one row and not the metric. */
    record SingularMetric(String metric) implements OfMetric {}

    /** "Units" of "units sold", which a question may part from its tail: "how many units were sold". */
    record MetricHead(String metric, String tail) implements OfMetric {}

    record MetricTail(String metric, String tail) implements OfMetric {}

    record SingularDimension(String dimension) implements OfDimension {}

    record PluralDimension(String dimension) implements OfDimension {}

    /** A stored value, which is {@code profiled} when it comes from the data and not from the contract. */
    record Value(String dimension, String stored, boolean profiled) implements OfDimension {}
}
