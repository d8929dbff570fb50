package dev.candor.model.context;

import dev.candor.contract.Access;
import dev.candor.contract.Dimension;
import dev.candor.contract.Metric;
import java.util.List;
import java.util.function.Predicate;

/**
 * Who a briefing is for.
 *
 * @param metrics the metrics that the role may see
 * @param dimensions the dimensions that the role may see
 * @param seesWholeTable whether no row filter narrows the named table, so that its profile may be shown
 */
public record Audience(
        Access access, List<Metric> metrics, List<Dimension> dimensions, Predicate<String> seesWholeTable) {}
