package dev.candor.warehouse;

import dev.candor.contract.Dialect;
import dev.candor.message.Sql;
import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;

/** Binds each parameter with the type that the engine would give the same literal. */
final class Parameters {
    private Parameters() {}

    static void bind(PreparedStatement statement, Sql sql, Dialect dialect) throws SQLException {
        int position = 0;
        for (Object parameter : sql.params()) {
            position++;
            if (parameter instanceof Number number) {
                statement.setObject(position, asLiteral(new BigDecimal(number.toString()), dialect));
            } else if (parameter instanceof String && dialect == Dialect.POSTGRESQL) {
                statement.setObject(position, parameter, Types.OTHER);
            } else {
                statement.setObject(position, parameter);
            }
        }
    }

    private static Object asLiteral(BigDecimal number, Dialect dialect) {
        boolean whole = number.scale() <= 0;
        if (whole && fits(number, Integer.MAX_VALUE)) {
            return number.intValue();
        }
        if (whole && fits(number, Long.MAX_VALUE)) {
            return number.longValue();
        }
        long digits = Math.max((long) number.precision() - Math.min(number.scale(), 0), number.scale());
        int exactDigits = switch (dialect) {
            case POSTGRESQL -> 1000;
            case DUCKDB -> 38;
            case SQLITE -> 0;
        };
        return digits > exactDigits ? number.doubleValue() : number.setScale(Math.max(number.scale(), 0));
    }

    private static boolean fits(BigDecimal number, long largest) {
        return number.abs().compareTo(BigDecimal.valueOf(largest)) <= 0;
    }
}
