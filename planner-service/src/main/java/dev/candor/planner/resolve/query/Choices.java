package dev.candor.planner.resolve.query;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Walks through every way to read a question's ambiguous phrases, one combination for each reading. */
final class Choices {
    /** A phrase, and what it was taken to mean this time. */
    record Made(String phrase, String meaning) {}

    private record Fork(int taken, int options) {}

    private final List<Fork> forks = new ArrayList<>();
    private final List<Made> made = new ArrayList<>();

    <T> T pick(String phrase, List<T> options, Function<T, String> meaning) {
        if (options.size() == 1) {
            return options.get(0);
        }
        if (made.size() == forks.size()) {
            forks.add(new Fork(0, options.size()));
        }
        T taken = options.get(forks.get(made.size()).taken());
        made.add(new Made(phrase, meaning.apply(taken)));
        return taken;
    }

    List<Made> made() {
        return List.copyOf(made);
    }

    /** Moves to the next combination, if there is one. */
    boolean next() {
        made.clear();
        while (!forks.isEmpty()) {
            Fork last = forks.remove(forks.size() - 1);
            if (last.taken() + 1 < last.options()) {
                return forks.add(new Fork(last.taken() + 1, last.options()));
            }
        }
        return false;
    }
}
