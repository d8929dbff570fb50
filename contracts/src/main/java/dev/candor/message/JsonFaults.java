package dev.candor.message;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.regex.Pattern;

/** What the JSON parser found wrong, for the person who wrote the text. */
public final class JsonFaults {
    private static final Pattern CHARACTER_CODE = Pattern.compile(" \\(code [^)]*\\)");
    /** From here on, a message speaks of the parser's own settings. */
    private static final Pattern SETTINGS =
            Pattern.compile("(?s)(: enable | \\((for|start|not|bound) |\\?(?!')| \\(\\d+, from).*");

    private JsonFaults() {}

    /** " at line 1, column 2", or nothing. */
    public static String place(JsonProcessingException error) {
        JsonLocation at = error.getLocation();
        return at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
    }

    public static String cause(JsonProcessingException error) {
        String message = CHARACTER_CODE.matcher(error.getOriginalMessage()).replaceAll("");
        return SETTINGS.matcher(message).replaceFirst("");
    }
}
