package dev.candor.cli.deadletters;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.terminal.Screen;
import dev.candor.message.DeadLetter;
import dev.candor.message.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeadLettersCommandTest {
    private static final DeadLetter LETTER = new DeadLetter(
            "candor.drafts", 2, 41, "critic", DeadLetter.Cause.BAD_SIGNATURE, Instant.parse("2026-01-15T10:00:00.5Z"));

    private final DeadLettersCommand command = new DeadLettersCommand();

    @Test
    void eachHasItsPlaceAndCause() {
        assertThat(printed(LETTER))
                .containsPattern("2026-01-15T10:00:00Z +bad_signature +candor.drafts +2 +41 +critic");
    }

    @Test
    void noneIsSaidInWordsButNotInJson() {
        assertThat(printed()).contains("no dead letters");

        command.jsonl = true;
        assertThat(printed()).isEmpty();
        assertThat(Json.read(printed(LETTER), DeadLetter.class)).isEqualTo(LETTER);
    }

    private String printed(DeadLetter... letters) {
        var out = new StringWriter();
        command.print(List.of(letters), new Screen(new PrintWriter(out, true), 200, false));
        return out.toString();
    }
}
