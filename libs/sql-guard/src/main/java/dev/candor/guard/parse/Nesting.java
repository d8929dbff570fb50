package dev.candor.guard.parse;

import java.util.Set;

/**
 * Counts depth as the text is split, so that a query which is too deep is refused before any of it is parsed. In doubt
 * it counts too little, and the parser's own count stands.
 */
final class Nesting {
    private static final Set<String> SIGNS = Set.of("+", "-", "~", "NOT");

    private int brackets;
    private int cases;
    private int signsInARow;
    private String before = "";

    void note(Lexeme lexeme) {
        String word = lexeme.word();
        switch (word) {
            case "(", "[" -> brackets++;
            case ")", "]" -> brackets--;
            case "CASE" -> cases += before.equals(".") || before.equals("AS") ? 0 : 1;
            case "END" -> cases = Math.max(0, cases - 1);
            default -> {}
        }
        signsInARow = SIGNS.contains(word) ? signsInARow + 1 : 0;
        before = word;
        // The first sign of a run may stand between two operands.
        Limits.checkDepth(Math.max(brackets + cases, signsInARow - 1), lexeme.at());
    }
}
