package dev.candor.model.prompt;

import dev.candor.message.Violation;
import dev.candor.text.Words;
import java.util.List;

/** Tells a model what was wrong with its query. */
public final class Corrections {
    private Corrections() {}

    public static String of(List<Violation> violations) {
        var text = new StringBuilder("That query was rejected:\n");
        for (Violation violation : violations) {
            text.append("- ").append(Words.of(violation.code())).append(": ").append(violation.message());
            if (!violation.didYouMean().isEmpty()) {
                text.append(" Near matches: ")
                        .append(String.join(", ", violation.didYouMean()))
                        .append('.');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
