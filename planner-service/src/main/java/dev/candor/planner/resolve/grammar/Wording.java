package dev.candor.planner.resolve.grammar;

import java.util.List;

/** The right-hand side of a grammar rule. */
sealed interface Wording {
    record Literal(String key) implements Wording {}

    /** Another rule, or a slot. */
    record Reference(String name) implements Wording {}

    record Mark(String name) implements Wording {}

    record Sequence(List<Wording> parts) implements Wording {}

    record Choice(List<Wording> options) implements Wording {}
}
