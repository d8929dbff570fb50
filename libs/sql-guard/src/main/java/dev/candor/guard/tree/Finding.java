package dev.candor.guard.tree;

import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A violation whose place is still an offset. */
public record Finding(
        ViolationCode code,
        String message,
        Place at,
        @Nullable String subject,
        List<String> didYouMean,
        List<String> available) {

    public Finding(ViolationCode code, String message, Place at) {
        this(code, message, at, null, List.of(), List.of());
    }

    public Finding about(Object tableOrColumn) {
        return new Finding(code, message, at, tableOrColumn.toString(), didYouMean, available);
    }

    public Finding suggesting(List<String> near) {
        return new Finding(code, message, at, subject, near, available);
    }

    public Finding among(List<String> choices) {
        return new Finding(code, message, at, subject, didYouMean, choices);
    }

    public Violation in(String sql) {
        return new Violation(code, message, didYouMean, available, subject, at.in(sql));
    }
}
