package dev.candor.stage.bus;

/** How many records of one topic are worked on at once. */
public record Lane(int inFlight, boolean blocks) {
    /** For work that only computes: a thread for each core, while many more records wait for Kafka's answer. */
    public static final Lane COMPUTING = new Lane(256, false);

    /** For work that ends in {@code Step.Later}: a thread for each core, while hundreds of records wait on a model. */
    public static final Lane ASKING_A_MODEL = new Lane(400, false);

    /** For work that blocks: a thread for each record. */
    public static Lane waiting(int inFlight) {
        return new Lane(inFlight, true);
    }
}
