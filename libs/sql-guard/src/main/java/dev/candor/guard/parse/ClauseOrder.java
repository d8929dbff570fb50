package dev.candor.guard.parse;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.sf.jsqlparser.parser.Token;

/** JSqlParser wants QUALIFY before WINDOW and, in places, LIMIT before OFFSET. The order changes no meaning. */
final class ClauseOrder {
    private static final Map<String, String> BELONGS_BEFORE = Map.of("WINDOW", "QUALIFY", "OFFSET", "LIMIT");
    private static final Set<String> ENDS_CLAUSE =
            Set.of("WINDOW", "QUALIFY", "ORDER", "LIMIT", "OFFSET", "UNION", "INTERSECT", "EXCEPT", ")");

    private ClauseOrder() {}

    static void rearrange(List<Token> tokens) {
        for (int start = tokens.size() - 1; start >= 0; start--) {
            String other = BELONGS_BEFORE.get(tokens.get(start).image);
            int middle = other == null ? tokens.size() : end(tokens, start);
            if (middle < tokens.size() && tokens.get(middle).image.equals(other)) {
                int end = end(tokens, middle);
                Collections.rotate(tokens.subList(start, end), end - middle);
            }
        }
    }

    private static int end(List<Token> tokens, int start) {
        int depth = 0;
        int next = start + 1;
        while (next < tokens.size() && (depth > 0 || !ENDS_CLAUSE.contains(tokens.get(next).image))) {
            String image = tokens.get(next++).image;
            depth += image.equals("(") ? 1 : image.equals(")") ? -1 : 0;
        }
        return next;
    }
}
