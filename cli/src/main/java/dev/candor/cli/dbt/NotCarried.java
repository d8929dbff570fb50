package dev.candor.cli.dbt;

import static java.util.Objects.requireNonNull;

/** Something in a dbt project would not mean the same in a contract. The message says why. */
final class NotCarried extends Exception {
    private static final long serialVersionUID = 1;

    NotCarried(String reason) {
        super(reason, null, false, false);
    }

    String reason() {
        return requireNonNull(getMessage());
    }
}
