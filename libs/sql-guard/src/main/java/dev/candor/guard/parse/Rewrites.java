package dev.candor.guard.parse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Halt;
import dev.candor.message.ViolationCode;
import java.util.List;

/** Adds what to write instead, where parsing stopped at another dialect's syntax or at a form that is not supported. */
final class Rewrites {
    /** The telling word may pass for a name, so that parsing stops a little after it, as in {@code EXTRACT(YEAR FROM}. */
    private static final int LOOK_BACK = 3;

    private Rewrites() {}

    static Halt advised(Halt halt, List<Lexeme> lexemes, Engine engine) {
        Finding finding = halt.finding();
        if (finding.code() == ViolationCode.TOO_COMPLEX) {
            return halt;
        }
        long reached = lexemes.stream()
                .takeWhile(lexeme -> lexeme.start() <= finding.at().offset())
                .count();
        int stop = (int) reached - 1;
        for (int i = stop; i >= Math.max(0, stop - LOOK_BACK); i--) {
            String advice = engine.insteadOfSyntax(lexemes.get(i).word());
            if (!advice.isEmpty()) {
                return new Halt(new Finding(finding.code(), finding.message() + advice, finding.at()));
            }
        }
        return halt;
    }
}
