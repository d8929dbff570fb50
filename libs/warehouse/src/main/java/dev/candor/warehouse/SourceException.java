package dev.candor.warehouse;

import static java.util.Objects.requireNonNull;

/** The source cannot be read. It carries no cause, since drivers put addresses in their messages. */
public final class SourceException extends Exception {
    private static final long serialVersionUID = 1;

    SourceException(String sentence) {
        super(sentence);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
