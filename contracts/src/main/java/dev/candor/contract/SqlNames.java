package dev.candor.contract;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Names as SQL that can mean nothing else, in every dialect. */
public final class SqlNames {
    private SqlNames() {}

    public static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** Whether the SQL may use the name. It errs towards yes, since the name may stand in a string or a comment. */
    public static boolean mentions(String sql, String name) {
        String spellings = Pattern.quote(name) + "|" + Pattern.quote(quoted(name));
        int flags = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS;
        return Pattern.compile("(?<!\\w)(?:" + spellings + ")(?!\\w)", flags)
                .matcher(sql)
                .find();
    }

    /** A table's name, behind its schema if it has one. */
    public static String qualified(@Nullable String schema, String relation) {
        return schema == null ? quoted(relation) : quoted(schema) + "." + quoted(relation);
    }
}
