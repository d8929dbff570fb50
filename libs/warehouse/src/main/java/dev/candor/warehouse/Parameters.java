package dev.candor.warehouse;

import dev.candor.message.Sql;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;

/**
 * Binds each parameter with the type that the engine would give the same literal.
 *
 * @param exactDigits the most digits of a decimal literal that the engine keeps exactly
 * @param untypedText whether a quoted literal takes its type from where it stands
 */
record Parameters(int exactDigits, boolean untypedText) {

    void bind(PreparedStatement statement, Sql sql) throws SQLException {
        int position = 0;
        for (Object parameter : sql.params()) {
            position++;
            if (parameter instanceof Number number) {
                statement.setObject(position, asLiteral(new BigDecimal(number.toString())));
            } else if (parameter instanceof String && untypedText) {
                statement.setObject(position, parameter, Types.OTHER);
            } else {
                statement.setObject(position, parameter);
            }
        }
    }

    private Object asLiteral(BigDecimal number) {
        boolean whole = number.scale() <= 0;
        if (whole && fits(number, Integer.MAX_VALUE)) {
            return number.intValue();
        }
        if (whole && fits(number, Long.MAX_VALUE)) {
            return number.longValue();
        }
        long digits = Math.max((long) number.precision() - Math.min(number.scale(), 0), number.scale());
        return digits > exactDigits ? number.doubleValue() : number.setScale(Math.max(number.scale(), 0));
    }

    private static boolean fits(BigDecimal number, long largest) {
        return number.abs().compareTo(BigDecimal.valueOf(largest)) <= 0;
    }
}
