package dev.candor.cli.gateway;

import dev.candor.cli.CommandException;

/** The gateway answered with an HTTP error. */
public final class GatewayException extends CommandException {
    private static final long serialVersionUID = 1L;

    private final int status;

    GatewayException(int status, String message) {
        super(message);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
