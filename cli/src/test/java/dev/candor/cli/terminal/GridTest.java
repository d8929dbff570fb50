package dev.candor.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.terminal.Grid.Heading;
import dev.candor.message.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class GridTest {
    private static final Grid GRID = new Grid(
            List.of(Heading.text("name"), new Heading("revenue", true)),
            List.of(List.of("東京の、とても長い名前の会社", "$1,234,567.00"), List.of("a\033[2J\nb", "$5.00")));

    private static String print(int width) {
        var out = new StringWriter();
        GRID.print(new Screen(new PrintWriter(out), width, false));
        return out.toString();
    }

    @Test
    void aPipeGetsEverythingAndNoControlCharacter() {
        assertThat(print(Integer.MAX_VALUE)).isEqualTo("""
                name                                revenue
                ────────────────────────────  ─────────────
                東京の、とても長い名前の会社  $1,234,567.00
                a\\u001b[2J\\nb                         $5.00
                """);
    }

    @Test
    void aNarrowTerminalCutsTextButNoNumber() {
        assertThat(print(35)).contains("東京の、とても長い…   $1,234,567.00\n");
    }

    @Test
    void aCutKeepsAccentsAndJoinedEmojiWhole() {
        assertThat(Widths.cut("e\u0301".repeat(5), 3)).isEqualTo("e\u0301e\u0301…");
        assertThat(Widths.cut("ab👩\u200d🔧cd", 5)).isEqualTo("ab…");
    }

    @Test
    void marksOfDirectionAndSpacesOfNoWidthAreShown() {
        String marks = new String(new char[] {0x200e, 0x200f, 0x061c, 0x200b, 0xfeff});

        assertThat(Screen.visible(marks)).isEqualTo("\\u200e\\u200f\\u061c\\u200b\\ufeff");
    }

    @Test
    void rowsBecomeListsWhenCuttingIsNotEnough() {
        assertThat(print(30)).startsWith("Row 1\n  name     東京の、とても長い名前の会社\n  revenue  $1,234,567.00\nRow 2\n");
    }

    @Test
    void jsonMeansTheSameOnceVisible() {
        String text = "a" + (char) 0x9b + (char) 0x202e + (char) 0x7f + "$1\\";

        String shown = Screen.visible(Json.text(text));

        assertThat(shown).matches("\\p{Print}+");
        assertThat(Json.read(shown, String.class)).isEqualTo(text);
    }
}
