package dev.candor.guard.meaning;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Numbers, wherever they are kept as text. */
public final class Numbers {
    private static final Pattern PLAIN =
            Pattern.compile("[+-]?(\\d{1,40}+\\.?\\d{0,40}+|\\.\\d{1,40}+)([eE][+-]?\\d{1,3})?");

    private Numbers() {}

    public static @Nullable BigDecimal parse(@Nullable Object value) {
        String text = String.valueOf(value).strip();
        return PLAIN.matcher(text).matches() ? new BigDecimal(text) : null;
    }
}
