package dev.candor.metrics.dialect;

import dev.candor.contract.Contract;
import java.time.ZoneId;

final class PostgresDialect extends TypedDialect {
    PostgresDialect(Contract.Calendar calendar, ZoneId zone) {
        super(calendar, zone);
    }

    @Override
    public String fraction(String number) {
        return "CAST(" + number + " AS NUMERIC)";
    }

    @Override
    public String rounded(String number) {
        // ROUND takes no places for a double.
        return super.rounded(fraction(number));
    }
}
