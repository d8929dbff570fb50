package dev.candor.warehouse;

import dev.candor.contract.Contract;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/** What holds for every query on a source. With {@code strictNames}, SQLite never takes a name for a string. */
record Session(@Nullable String role, @Nullable String schema, ZoneId zone, boolean strictNames) {
    static final Session DEFAULT = new Session(null, null, ZoneId.of("UTC"), true);

    static Session of(Contract contract, boolean strictNames) {
        return new Session(contract.role(), contract.schema(), contract.timezone(), strictNames);
    }
}
