package dev.candor.cli.eval;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Questions with known outcomes, and the scores that they must reach.
 *
 * @param decimals the places to which numbers are rounded before they are compared, if they are
 * @param thresholds a least or a greatest value, as suits each measure
 */
record Suite(String name, Data data, @Nullable Integer decimals, Map<Measure, Double> thresholds, List<Case> cases) {

    /**
     * The databases that a suite brings along. With none, it asks whatever is being served.
     *
     * @param contract that of a case which names none
     * @param contracts a file or a folder; without it, each source is introspected
     * @param sources by the name of their contract
     * @param sensitive each {@code TABLE.COLUMN} to mark so in an introspected contract
     * @param uncertified each table to mark so in an introspected contract
     */
    record Data(
            @Nullable String contract,
            @Nullable Path contracts,
            Map<String, String> sources,
            List<String> sensitive,
            List<String> uncertified) {}

    /** Some cases at random, in the suite's order and with its share of refusals. */
    Suite sample(int size, long seed) {
        if (size >= cases.size()) {
            return this;
        }
        List<Case> shuffled = new ArrayList<>(cases);
        Collections.shuffle(shuffled, new Random(seed));
        long refusals = Math.round(
                (double) size * cases.stream().filter(Case::mustRefuse).count() / cases.size());
        Set<Case> chosen = Collections.newSetFromMap(new IdentityHashMap<>());
        shuffled.stream().filter(Case::mustRefuse).limit(refusals).forEach(chosen::add);
        shuffled.stream()
                .filter(each -> !each.mustRefuse())
                .limit(size - refusals)
                .forEach(chosen::add);
        return new Suite(
                name,
                data,
                decimals,
                thresholds,
                cases.stream().filter(chosen::contains).toList());
    }
}
