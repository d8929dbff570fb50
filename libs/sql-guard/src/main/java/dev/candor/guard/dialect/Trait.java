package dev.candor.guard.dialect;

/** A way in which engines differ. Each dialect's file lists those that it has. */
public enum Trait {
    /** Unquoted names fold to lower case, quoted ones match exactly, and both end at 63 bytes. Else case is ignored. */
    FOLDS_UNQUOTED_NAMES,
    /** Nested comments, dollar and E strings, runs of operator characters, and square brackets for arrays. */
    POSTGRES_LEXER,
    /** No typed literals, LATERAL, DISTINCT ON, grouping sets, FETCH, column lists or bracketed set operands. */
    MINIMAL_SQL,
    /** QUALIFY, GROUP BY ALL, ORDER BY ALL, {@code * EXCLUDE}, TRY_CAST, list literals and {@code INTERVAL 1 DAY}. */
    FRIENDLY_SQL,
    /** {@code j -> 'a' = 1} is {@code j -> ('a' = 1)}, and {@code a | b * ~c} is {@code (a | b) * ~c}. */
    ERRATIC_ARROW_AND_TILDE,
    STRINGS_AS_ALIASES,
    /** A double-quoted name that resolves to nothing is a string. */
    QUOTED_NAMES_AS_STRINGS,
    /** Any clause after the select list may use a result's alias, where no column has that name. */
    ALIASES_IN_CLAUSES,
    ALIASES_IN_SELECT_LIST,
    /** In HAVING, outside an aggregate, an alias wins over a column that is not grouped. */
    ALIASES_FIRST_IN_HAVING,
    /** ORDER BY knows a result by its name only if that was written with AS, or came from a star. */
    ORDERS_BY_WRITTEN_ALIASES_ONLY,
    /** When {@code t} lacks the column in {@code t.c}, an outer {@code t} is tried. */
    QUALIFIER_LOOKS_OUTWARD,
    /** Of a subquery's results with one name, that name means the first. */
    FIRST_DUPLICATE_WINS,
    /** A comma binds like JOIN, ON is optional and sees the whole FROM, and two tables may share a name. */
    FLAT_JOINS,
    /** A star lists the columns of USING before the others. */
    MERGED_COLUMNS_FIRST,
    /** A subquery in FROM, and an ON, see the tables before the last comma too. */
    IMPLICIT_LATERAL,
    ALWAYS_RECURSIVE,
    /** {@code EXISTS (SELECT FROM t)}. */
    EMPTY_SELECT_LISTS,
    /** In {@code generate_series(1, 3) AS n}, the column is named {@code n} too. */
    ALIAS_NAMES_FUNCTION_COLUMN,
    /** A result with no alias is named after its function or type, where others use its text. */
    NAMES_RESULTS_BY_FUNCTION,
    /** Grouping by a stored table's primary key frees its other columns, which is not so for a subquery. */
    GROUPS_BY_PRIMARY_KEY,
    /** Beside a single MIN or MAX, bare columns come from the row that has that value. */
    BARE_COLUMNS_FOLLOW_EXTREME,
    INTEGER_DIVISION,
    SUM_OF_BIGINT_IS_DECIMAL,
    /** Text and numbers compare without an error, after a column has converted the other side to its own type. */
    LOOSE_TYPES,
    LIKE_IGNORES_CASE,
    /** A server setting decides whether a backslash in a plain string is an escape. */
    BACKSLASHES_MAY_ESCAPE,
    /** The JDBC driver needs {@code ??} for an operator's question mark. */
    DOUBLES_QUESTION_MARKS
}
