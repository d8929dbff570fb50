package dev.candor.guard.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What follows OVER.
 *
 * @param base the named window that this builds on, until it is resolved
 * @param frame words and constants, in the order written
 */
public record Window(@Nullable Identifier base, List<Expr> partition, List<Sort> order, List<Expr> frame) {}
