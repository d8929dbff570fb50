package dev.candor.tests.bench;

import java.util.Map;

/** A part of the benchmark that runs on the shared {@link Bench}. */
interface Scenario {
    /** Does what must come before the stack starts, and returns the variables of the sources that it will serve. */
    default Map<String, String> prepare() throws Exception {
        return Map.of();
    }

    void measure(Bench bench) throws Exception;
}
