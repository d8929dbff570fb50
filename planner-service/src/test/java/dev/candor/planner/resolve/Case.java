package dev.candor.planner.resolve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** One line of a file of questions. */
record Case(String question, String expected) {
    static List<Case> in(String file) throws IOException {
        try (InputStream in = Case.class.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("#"))
                    .map(line -> line.split(" => ", 2))
                    .map(sides -> new Case(sides[0], sides[1]))
                    .toList();
        }
    }

    boolean answerable() {
        return !expected.startsWith("unplaced") && !expected.startsWith("refused");
    }
}
