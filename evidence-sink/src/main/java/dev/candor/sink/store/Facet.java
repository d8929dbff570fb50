package dev.candor.sink.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.text.Digests;
import dev.candor.text.Words;
import java.util.Locale;

/** What runs can be searched by, besides time. */
public enum Facet {
    STATUS,
    REASON,
    CONTRACT,
    CALLER,
    FLAG,
    COLUMN;

    /** An index entry has a limit of size, so a longer value is known by its hash. */
    private static final int LONGEST_VALUE = 200;

    private final String prefix = Words.of(this) + ":";

    /** Only a caller's id is told apart by case. */
    public String tag(String value) {
        String text = Storable.text(this == CALLER ? value : value.toLowerCase(Locale.ROOT));
        return prefix + (text.length() > LONGEST_VALUE ? Digests.sha256(text.getBytes(UTF_8)) : text);
    }
}
