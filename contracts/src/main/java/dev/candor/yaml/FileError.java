package dev.candor.yaml;

/** A mistake in a file. The line counts from 1, and is 0 when the mistake is the whole file's. */
public record FileError(String file, int line, String message) {
    @Override
    public String toString() {
        return line == 0 ? file + ": " + message : file + ":" + line + ": " + message;
    }
}
