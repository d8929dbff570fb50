package dev.candor.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** The "did you mean" of every error. */
public final class Suggestions {
    private static final int MOST = 3;
    private static final int MOST_LISTED = 20;
    private static final int SHORTEST_FRAGMENT = 3;

    private record Scored<T>(T candidate, int distance) {}

    private Suggestions() {}

    public static List<String> near(String wanted, Collection<String> candidates) {
        return near(wanted, candidates, Function.identity());
    }

    /** The few candidates whose name is a slip away from {@code wanted}, or holds it, nearest first. */
    public static <T> List<T> near(String wanted, Collection<T> candidates, Function<T, String> name) {
        String folded = Words.fold(wanted);
        int slips = Math.min(3, Math.max(1, folded.length() / 3));
        var measure = new DamerauLevenshteinDistance(slips);
        List<Scored<T>> close = new ArrayList<>();
        for (T candidate : candidates) {
            String other = Words.fold(name.apply(candidate));
            int distance = measure.apply(folded, other);
            if (distance >= 0) {
                close.add(new Scored<>(candidate, distance));
            } else if (holds(other, folded) || holds(folded, other)) {
                close.add(new Scored<>(candidate, slips + Math.abs(other.length() - folded.length())));
            }
        }
        close.sort(Comparator.comparingInt(Scored::distance));
        return close.stream().map(Scored::candidate).distinct().limit(MOST).toList();
    }

    /** A sentence to follow an error, with a space before it: the near names, else a short list's choices, else none. */
    public static String hint(String wanted, Collection<String> candidates) {
        List<String> near = near(wanted, candidates);
        if (!near.isEmpty()) {
            return " Did you mean " + quoted(near) + "?";
        }
        return candidates.isEmpty() || candidates.size() > MOST_LISTED ? "" : " Use " + quoted(candidates) + ".";
    }

    /** A sentence to follow an error, with a space before it, for names that are already known to be near. */
    public static String didYouMean(List<String> near) {
        return near.isEmpty() ? "" : " Did you mean " + Words.list(near, "or") + "?";
    }

    private static String quoted(Collection<String> names) {
        return Words.list(names.stream().map(name -> "`" + name + "`").toList(), "or");
    }

    private static boolean holds(String whole, String fragment) {
        return fragment.length() >= SHORTEST_FRAGMENT && whole.contains(fragment);
    }
}
