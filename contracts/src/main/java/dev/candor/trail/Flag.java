package dev.candor.trail;

/** Something that a reviewer may want to look at. It changes no answer. */
public record Flag(Kind flag, String message) {
    public enum Kind {
        UNDECLARED,
        OUTSIDE_SCOPE,
        UNCLASSIFIED,
        NO_RETURN
    }
}
