package dev.candor.guard;

import dev.candor.guard.parse.SqlParser;
import dev.candor.guard.tree.Query;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The trees of SQL that code compiled. Such SQL has few shapes, since its values are parameters, and parsing is most of
 * its check. A tree is immutable and knows no caller, so everything else is still judged each time.
 */
final class ParsedShapes {
    private static final int MOST_SHAPES = 200;
    private static final int LONGEST_SQL = 8 * 1024;

    private final SqlParser parser;
    private final Map<String, Query> trees = new ConcurrentHashMap<>();

    ParsedShapes(SqlParser parser) {
        this.parser = parser;
    }

    Query query(String sql) {
        if (sql.length() > LONGEST_SQL) {
            return parser.query(sql);
        }
        if (trees.size() > MOST_SHAPES) {
            trees.clear();
        }
        return trees.computeIfAbsent(sql, parser::query);
    }
}
