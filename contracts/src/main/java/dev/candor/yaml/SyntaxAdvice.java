package dev.candor.yaml;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Words a syntax error by its usual cause, which the parser's own message seldom names. */
final class SyntaxAdvice {
    /** Characters that look like a space, or like nothing, and that YAML takes for letters. */
    static final Pattern UNSEEN = Pattern.compile("[\\p{Zs}\\p{Cf}&&[^ ]]");

    private static final Pattern UNSEEN_IN_LAYOUT = Pattern.compile("(?:^[ -]*|:)" + UNSEEN);

    private SyntaxAdvice() {}

    static FileError explain(String file, List<String> lines, MarkedYAMLException error) {
        int at = lineOf(error.getProblemMark());
        // The parser often notices a line too late.
        for (int line = Math.max(1, at - 1); line <= Math.min(at, lines.size()); line++) {
            if (UNSEEN_IN_LAYOUT.matcher(lines.get(line - 1)).find()) {
                return new FileError(file, line, "has a no-break or invisible space. Type a plain space in its place.");
            }
        }
        String context = Objects.toString(error.getContext(), "");
        if (context.contains("simple key")) {
            return new FileError(file, lineOf(error.getContextMark()), "a key needs a colon and a space after it.");
        }
        return new FileError(file, at, advice(context, error.getProblem()));
    }

    private static String advice(String context, String problem) {
        if (problem.contains("(TAB)")) {
            return "has a tab where YAML takes only spaces.";
        }
        String said = "is not valid YAML: " + (context.isEmpty() ? "" : context + ", ") + problem + ".";
        if (problem.contains("'`'")) {
            return "a value cannot begin with `. Remove a Markdown fence, or put quotes around the text.";
        } else if (context.contains("flow")) {
            return said + " Inside [ ] or { }, text with any of , ? : [ ] { } needs quotes.";
        } else if (problem.contains("mapping values")) {
            return said + " Check the indentation, and put quotes around text with a colon in it.";
        } else if (problem.contains("<block end>")) {
            return said + " Check the indentation, and that quotes go around a whole value.";
        }
        return problem.contains("undefined alias") ? said + " Text that begins with * needs quotes." : said;
    }

    private static int lineOf(Mark mark) {
        return mark == null ? 0 : mark.getLine() + 1;
    }
}
