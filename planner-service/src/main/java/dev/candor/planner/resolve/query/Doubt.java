package dev.candor.planner.resolve.query;

import dev.candor.planner.resolve.grammar.Node;
import org.jspecify.annotations.Nullable;

/** Words that cannot be accounted for, and why, where there is more to say than that they are unknown. */
public record Doubt(Node words, @Nullable String why) {}
