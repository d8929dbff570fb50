package dev.candor.model.context;

import dev.candor.contract.Access;
import dev.candor.metrics.Offering;
import java.util.function.Predicate;

/**
 * Who a briefing is for.
 *
 * @param seesWholeTable whether no row filter narrows the named table, so that its profile may be shown
 */
public record Audience(Access access, Offering offering, Predicate<String> seesWholeTable) {}
