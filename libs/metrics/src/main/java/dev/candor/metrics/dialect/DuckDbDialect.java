package dev.candor.metrics.dialect;

import dev.candor.contract.Contract;
import java.time.ZoneId;

final class DuckDbDialect extends TypedDialect {
    DuckDbDialect(Contract.Calendar calendar, ZoneId zone) {
        super(calendar, zone);
    }

    @Override
    public String fraction(String number) {
        return "CAST(" + number + " AS DOUBLE)";
    }
}
