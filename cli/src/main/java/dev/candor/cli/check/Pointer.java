package dev.candor.cli.check;

import dev.candor.message.Violation;
import dev.candor.text.Words;

/** Shows a violation as a compiler would, with a caret under its place. */
final class Pointer {
    private static final int REACH = 50;

    private Pointer() {}

    static String at(Violation violation, String sql) {
        var text = new StringBuilder(Words.of(violation.code())).append(": ").append(violation.message());
        if (!violation.didYouMean().isEmpty()) {
            text.append(" Did you mean ")
                    .append(Words.list(violation.didYouMean(), "or"))
                    .append('?');
        }
        Violation.Position at = violation.at();
        if (at != null) {
            int[] line = sql.split("\n", -1)[at.line() - 1]
                    .codePoints()
                    .map(c -> Character.isISOControl(c) ? ' ' : c)
                    .toArray();
            int from = Math.max(0, at.column() - 1 - REACH);
            int to = Math.min(line.length, at.column() + REACH);
            String margin = "  " + at.line() + " | " + (from > 0 ? "…" : "");
            text.append('\n')
                    .append(margin)
                    .append(new String(line, from, to - from))
                    .append(to < line.length ? "…" : "");
            text.append('\n')
                    .append(" ".repeat(margin.length() + at.column() - 1 - from))
                    .append('^');
        }
        return text.toString();
    }
}
