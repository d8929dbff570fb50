package dev.candor.message;

/** Bad input or an outage. */
public record Failure(Reason reason, String message) {
    public enum Reason {
        INVALID_QUESTION,
        MODEL_UNAVAILABLE,
        SOURCE_UNAVAILABLE,
        CONTRACT_UNAVAILABLE,
        DEADLINE,
        INTERNAL
    }
}
