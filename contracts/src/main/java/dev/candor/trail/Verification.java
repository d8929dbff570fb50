package dev.candor.trail;

import java.util.List;

/** How much was checked, and what does not hold. */
public record Verification(long runs, long entries, List<Problem> problems) {

    public record Problem(String runId, Kind problem, String message) {}

    public enum Kind {
        /** An entry was edited, removed or moved. */
        BROKEN_CHAIN,
        /** Kafka holds entries that the run's trail lacks. */
        MISSING_ENTRIES,
        /** Kafka holds a run that has no trail. */
        MISSING_RUN,
        /** What searches know of the run is not what its entries say. */
        WRONG_INDEX
    }
}
