package dev.candor.guard.tree;

import dev.candor.message.Violation;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Where something is written. All places are equal, so that trees compare by what they say. */
public record Place(int offset) {
    public static final Place NOWHERE = new Place(-1);

    @Override
    public boolean equals(Object other) {
        return other instanceof Place;
    }

    @Override
    public int hashCode() {
        return 0;
    }

    public Violation.@Nullable Position in(String sql) {
        if (offset < 0) {
            return null;
        }
        int lineStart = sql.lastIndexOf('\n', offset - 1) + 1;
        int line = 1 + StringUtils.countMatches(sql.substring(0, lineStart), '\n');
        return new Violation.Position(line, 1 + sql.codePointCount(lineStart, offset));
    }
}
