package dev.candor.cli.eval;

/** How one response compares with what was expected. */
enum Outcome {
    RIGHT("right"),
    WRONG("wrong answer"),
    RIGHTLY_REFUSED("rightly refused"),
    NEEDLESSLY_REFUSED("refused, but could be answered"),
    NOT_REFUSED("answered, but should be refused"),
    FAILED("failed");

    final String label;

    Outcome(String label) {
        this.label = label;
    }

    boolean good() {
        return this == RIGHT || this == RIGHTLY_REFUSED;
    }

    boolean confidentlyWrong() {
        return this == WRONG || this == NOT_REFUSED;
    }

    boolean refused() {
        return this == RIGHTLY_REFUSED || this == NEEDLESSLY_REFUSED;
    }
}
