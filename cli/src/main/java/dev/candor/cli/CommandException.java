package dev.candor.cli;

/** Ends a command with exit code 1. The message is all that is shown, and names the cause and the next step. */
public class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public CommandException(String message) {
        super(message);
    }

    public CommandException(String message, Throwable cause) {
        super(message, cause);
    }
}
