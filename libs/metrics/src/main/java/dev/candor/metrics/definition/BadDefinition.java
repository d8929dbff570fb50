package dev.candor.metrics.definition;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.ContractProblem;
import dev.candor.contract.Metric;
import java.util.List;

/** Stops the reading of one metric. {@link Catalog} turns it into a problem of the contract. */
final class BadDefinition extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String key;

    /** @param key the metric's key at which the mistake is */
    BadDefinition(String key, String message) {
        super(message);
        this.key = key;
    }

    ContractProblem in(Metric metric) {
        return new ContractProblem(List.of("metrics", metric.name(), key), requireNonNull(getMessage()));
    }
}
