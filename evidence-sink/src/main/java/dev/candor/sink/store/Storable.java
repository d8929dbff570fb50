package dev.candor.sink.store;

import java.util.regex.Pattern;

/** Text as PostgreSQL can hold it, for the tables beside the trail. The trail's own JSON escapes what is replaced here. */
final class Storable {
    private static final Pattern NUL_OR_LONE_SURROGATE = Pattern.compile("[\\x00\\p{Cs}]");

    private Storable() {}

    static String text(String text) {
        return NUL_OR_LONE_SURROGATE.matcher(text).replaceAll("\uFFFD");
    }
}
