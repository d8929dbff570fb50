package dev.candor.warehouse;

import dev.candor.contract.Contract;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What a contract sets for every query on its source. */
record Session(@Nullable String role, @Nullable String schema, ZoneId zone) {
    static final Session DEFAULT = new Session(null, null, ZoneId.of("UTC"));

    static Session of(Contract contract) {
        return new Session(contract.role(), contract.schema(), contract.timezone());
    }

    static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }
}
