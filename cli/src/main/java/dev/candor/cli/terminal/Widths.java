package dev.candor.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.WCWidth;

/** How many of a terminal's columns text takes. */
final class Widths {
    /** What a reader takes for one character: a letter with its accents, a flag, or joined emoji. */
    private static final Pattern GLYPH = Pattern.compile("\\X");

    private Widths() {}

    static int of(String text) {
        return text.codePoints()
                .map(codePoint -> Math.max(0, WCWidth.wcwidth(codePoint)))
                .sum();
    }

    /** The text in lines that fit, broken only at spaces, so that no number or name is split. */
    static List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        var line = new StringJoiner(" ");
        int used = 0;
        for (String word : text.split(" ", -1)) {
            if (used > 0 && used + of(word) > width) {
                lines.add(line.toString());
                line = new StringJoiner(" ");
                used = 0;
            }
            line.add(word);
            used += of(word) + 1;
        }
        lines.add(line.toString());
        return lines;
    }

    /** The text if it fits, else as many whole glyphs as fit with an ellipsis. */
    static String cut(String text, int width) {
        if (of(text) <= width) {
            return text;
        }
        int end = 0;
        int used = 0;
        Matcher glyph = GLYPH.matcher(text);
        while (glyph.find()) {
            used += of(glyph.group());
            if (used >= width) {
                break;
            }
            end = glyph.end();
        }
        return text.substring(0, end) + "…";
    }
}
