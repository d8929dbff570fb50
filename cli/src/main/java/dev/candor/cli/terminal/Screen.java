package dev.candor.cli.terminal;

import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;

/** Where a command writes for people. No text that passes through it can act on the terminal. */
public final class Screen {
    /** Control characters, those that reorder the text around them, and spaces of no width. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\p{Cc}\\x{061C}\\x{200B}\\x{200E}\\x{200F}\\x{2028}-\\x{202E}\\x{2060}-\\x{206F}\\x{FEFF}]");

    /** Set by the launcher when standard output is a terminal, which Java cannot tell without a slow start. */
    private static final String COLUMNS = "candor.columns";

    /** With less room than this beside its label, text goes beneath it. */
    private static final int NARROWEST_PROSE = 20;

    public enum Style {
        PLAIN(0),
        BOLD(1),
        FAINT(2),
        RED(31),
        GREEN(32),
        YELLOW(33);

        private final int code;

        Style(int code) {
            this.code = code;
        }
    }

    private final PrintWriter writer;
    private final int width;
    private final boolean colour;

    public Screen(PrintWriter writer, int width, boolean colour) {
        this.writer = writer;
        this.width = width;
        this.colour = colour;
    }

    public static Screen out(CommandSpec command) {
        return new Screen(command.commandLine().getOut(), Integer.getInteger(COLUMNS, Integer.MAX_VALUE), hasColour());
    }

    public static Screen err(CommandSpec command) {
        return new Screen(command.commandLine().getErr(), Integer.MAX_VALUE, false);
    }

    public static boolean isTerminal() {
        return Integer.getInteger(COLUMNS) != null;
    }

    public static boolean hasColour() {
        return isTerminal()
                && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(System.getenv("TERM"));
    }

    /** The text on one line, with control characters as JSON would escape them. */
    public static String visible(String text) {
        return INVISIBLE
                .matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(escape(found.group().charAt(0))));
    }

    public Screen withWidth(int columns) {
        return new Screen(writer, columns, colour);
    }

    public int width() {
        return width;
    }

    public void blank() {
        writer.println();
    }

    public void line(String text) {
        line(Style.PLAIN, text);
    }

    public void line(Style style, String text) {
        writer.println(styled(style, text));
    }

    /** Text that may have several lines, such as SQL: the first after the label, and the rest beneath it. */
    public void lines(String label, String text) {
        lines(Style.FAINT, label, text);
    }

    public void lines(Style labelStyle, String label, String text) {
        print(labelStyle, label, Style.PLAIN, visibleLines(text));
    }

    /** A sentence, broken between words to fit. */
    public void prose(Style style, String text) {
        print(style, "", style, Widths.wrap(visible(text), width));
    }

    /** As {@link #lines}, and broken between words to fit. It is not for SQL, whose strings would change. */
    public void prose(Style labelStyle, String label, String text) {
        int room = width - Widths.of(label);
        if (room < NARROWEST_PROSE && Widths.of(text) > room) {
            line(labelStyle, label.stripTrailing());
            visibleLines(text).forEach(line -> prose(Style.PLAIN, line));
            return;
        }
        List<String> wrapped = visibleLines(text).stream()
                .flatMap(line -> Widths.wrap(line, room).stream())
                .toList();
        print(labelStyle, label, Style.PLAIN, wrapped);
    }

    private static List<String> visibleLines(String text) {
        return Stream.of(text.split("\r?\n", -1)).map(Screen::visible).toList();
    }

    private void print(Style labelStyle, String label, Style style, List<String> lines) {
        String lead = styled(labelStyle, label);
        for (String line : lines) {
            writer.println(lead + styled(style, line));
            lead = " ".repeat(Widths.of(label));
        }
    }

    private String styled(Style style, String text) {
        return colour && style != Style.PLAIN && !text.isEmpty()
                ? "\033[" + style.code + "m" + visible(text) + "\033[0m"
                : visible(text);
    }

    private static String escape(char control) {
        return switch (control) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> "\\u" + HexFormat.of().toHexDigits(control);
        };
    }
}
