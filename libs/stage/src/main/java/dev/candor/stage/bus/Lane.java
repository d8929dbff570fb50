package dev.candor.stage.bus;

/** How many records of one topic are worked on at once. */
public record Lane(int inFlight, boolean blocks) {
    /** For work that only computes: a thread for each core, while many more records wait for Kafka's answer. */
    public static final Lane COMPUTING = new Lane(256, false);

    /** For work that waits on something else: a thread for each record. */
    public static Lane waiting(int inFlight) {
        return new Lane(inFlight, true);
    }
}
