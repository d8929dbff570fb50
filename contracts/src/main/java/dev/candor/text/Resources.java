package dev.candor.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** Text that ships in a jar, such as a prompt or a word list. */
public final class Resources {
    private Resources() {}

    /** The file beside {@code owner}'s class. */
    public static String text(Class<?> owner, String name) {
        try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The lines of such a file, without blank ones and {@code #} comments. */
    public static List<String> lines(Class<?> owner, String name) {
        return text(owner, name)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }
}
