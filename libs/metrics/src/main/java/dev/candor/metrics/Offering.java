package dev.candor.metrics;

import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import java.util.Map;

/**
 * The metrics and dimensions that one role may know of, by name and in the contract's order. Each metric lists just the
 * dimensions that the role may know it has.
 */
public record Offering(Map<String, Metric> metrics, Map<String, Dimension> dimensions) {}
