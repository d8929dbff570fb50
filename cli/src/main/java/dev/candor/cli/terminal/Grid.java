package dev.candor.cli.terminal;

import dev.candor.cli.terminal.Screen.Style;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Rows under headings, fitted to the screen. Long text is cut and marked, but a number never is: when cutting is not
 * enough, each row becomes a list.
 */
public final class Grid {
    private static final String GAP = "  ";
    private static final int NARROWEST_TEXT = 20;

    public record Heading(String name, boolean numeric) {
        public static Heading text(String name) {
            return new Heading(name, false);
        }
    }

    private final List<Heading> headings;
    private final List<String> names;
    private final List<List<String>> rows;

    public Grid(List<Heading> headings, List<List<String>> rows) {
        this.headings = headings;
        this.names =
                headings.stream().map(heading -> Screen.visible(heading.name())).toList();
        this.rows = rows.stream()
                .map(row -> row.stream().map(Screen::visible).toList())
                .toList();
    }

    public void print(Screen screen) {
        fit(screen.width()).ifPresentOrElse(widths -> printColumns(screen, widths), () -> printLists(screen));
    }

    /** The columns' widths under the highest cap on text that fits. */
    private Optional<int[]> fit(int available) {
        int[] natural = IntStream.range(0, names.size()).map(this::widest).toArray();
        for (int cap = available; cap >= NARROWEST_TEXT; cap--) {
            int[] widths = natural.clone();
            for (int column = 0; column < widths.length; column++) {
                if (!headings.get(column).numeric()) {
                    widths[column] = Math.min(widths[column], cap);
                }
            }
            if (IntStream.of(widths).sum() + GAP.length() * (widths.length - 1) <= available) {
                return Optional.of(widths);
            }
        }
        return Optional.empty();
    }

    private int widest(int column) {
        int cells =
                rows.stream().mapToInt(row -> Widths.of(row.get(column))).max().orElse(0);
        return Math.max(cells, Widths.of(names.get(column)));
    }

    private void printColumns(Screen screen, int[] widths) {
        screen.line(Style.BOLD, line(names, widths));
        screen.line(Style.FAINT, IntStream.of(widths).mapToObj("─"::repeat).collect(Collectors.joining(GAP)));
        rows.forEach(row -> screen.line(line(row, widths)));
    }

    private void printLists(Screen screen) {
        int widest = names.stream().mapToInt(Widths::of).max().orElse(0);
        for (int row = 0; row < rows.size(); row++) {
            screen.line(Style.BOLD, "Row " + (row + 1));
            for (int column = 0; column < names.size(); column++) {
                screen.lines(
                        GAP + pad(names.get(column), widest, false) + GAP,
                        rows.get(row).get(column));
            }
        }
    }

    private String line(List<String> cells, int[] widths) {
        return IntStream.range(0, widths.length)
                .mapToObj(column -> pad(
                        Widths.cut(cells.get(column), widths[column]),
                        widths[column],
                        headings.get(column).numeric()))
                .collect(Collectors.joining(GAP))
                .stripTrailing();
    }

    private static String pad(String text, int width, boolean onTheLeft) {
        String padding = " ".repeat(width - Widths.of(text));
        return onTheLeft ? padding + text : text + padding;
    }
}
