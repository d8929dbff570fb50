package dev.candor.guard.parse;

import dev.candor.guard.dialect.Engine;
import dev.candor.guard.tree.Finding;
import dev.candor.guard.tree.Halt;
import dev.candor.message.ViolationCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Lets through a single query, and says why anything else is refused. The grammar behind it has no way to write in any
 * case: this is here so that a write is called a write, not a syntax error.
 */
final class Statements {
    private static final Set<String> QUERIES = Set.of("SELECT", "WITH", "VALUES", "(");
    private static final Set<String> WRITES = Set.of("INSERT", "UPDATE", "DELETE", "MERGE");
    private static final Set<String> LOCKS = Set.of("UPDATE", "SHARE", "NO", "KEY");
    private static final Set<String> COMMANDS =
            Set.of(("INSERT UPDATE DELETE MERGE REPLACE UPSERT TRUNCATE CREATE ALTER"
                            + " DROP RENAME COMMENT GRANT REVOKE COPY EXPORT IMPORT ATTACH DETACH INSTALL LOAD USE SET RESET"
                            + " PRAGMA CALL DO EXECUTE PREPARE DEALLOCATE DECLARE BEGIN START COMMIT END ROLLBACK ABORT SAVEPOINT"
                            + " RELEASE LOCK VACUUM ANALYZE REINDEX CLUSTER REFRESH CHECKPOINT LISTEN NOTIFY DISCARD EXPLAIN")
                    .split(" ", -1));

    private Statements() {}

    /** The lexemes of the one query, without its semicolon. */
    static List<Lexeme> single(List<Lexeme> lexemes, Engine engine) {
        var cursor = new Cursor(lexemes, engine);
        for (; !cursor.atEnd(); cursor.take()) {
            refuseWrite(cursor);
        }
        requireQuery(lexemes.get(0));
        int end = lexemes.size() - 1;
        while (lexemes.get(end - 1).is(";")) {
            end--;
        }
        List<Lexeme> query = new ArrayList<>(lexemes.subList(0, end));
        for (Lexeme lexeme : query) {
            if (lexeme.is(";")) {
                throw Halt.unsupported("Send one statement at a time.", lexeme.at());
            }
        }
        query.add(lexemes.get(lexemes.size() - 1));
        return query;
    }

    private static void refuseWrite(Cursor cursor) {
        String word = cursor.word(0);
        String before = cursor.word(-1);
        boolean command = (cursor.index() == 0 || before.equals(";")) && COMMANDS.contains(word);
        boolean afterWith = (before.equals("(") || before.equals(")")) && WRITES.contains(word) && writes(cursor);
        boolean into = word.equals("INTO") && !before.equals(".") && !before.equals("AS");
        boolean lock = word.equals("FOR") && LOCKS.contains(cursor.word(1));
        if (command || afterWith || into || lock) {
            String message = (lock ? "Locking rows" : word) + " is not allowed: only a query that reads may run.";
            throw new Halt(new Finding(
                    ViolationCode.NOT_READ_ONLY, message, cursor.peek(0).at()));
        }
    }

    /** Tells the verb from a column that happens to be named {@code update}. */
    private static boolean writes(Cursor cursor) {
        if (!cursor.word(0).equals("UPDATE")) {
            return cursor.word(1).equals(cursor.word(0).equals("DELETE") ? "FROM" : "INTO");
        }
        return IntStream.rangeClosed(2, 7).anyMatch(ahead -> cursor.word(ahead).equals("SET"));
    }

    private static void requireQuery(Lexeme first) {
        if (first.is("FROM") || first.is("TABLE")) {
            throw Halt.unsupported("Start with SELECT, and list the columns: SELECT … FROM ….", first.at());
        }
        if (!QUERIES.contains(first.word())) {
            throw Halt.syntax("Expected a query, which starts with SELECT, WITH or VALUES.", first.at());
        }
    }
}
