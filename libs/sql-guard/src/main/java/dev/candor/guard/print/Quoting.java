package dev.candor.guard.print;

import dev.candor.contract.Contract;
import dev.candor.contract.SqlNames;
import dev.candor.contract.Table;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.dialect.Trait;

/** Tables and strings as SQL that can mean nothing else. */
public final class Quoting {
    private Quoting() {}

    /** The E form reads the same whatever a PostgreSQL server's {@code standard_conforming_strings} is. */
    public static String string(String value, Engine engine) {
        String quoted = "'" + value.replace("'", "''") + "'";
        boolean escape = engine.has(Trait.BACKSLASHES_MAY_ESCAPE) && value.indexOf('\\') >= 0;
        return escape ? "E" + quoted.replace("\\", "\\\\") : quoted;
    }

    public static String table(Table table, Contract contract) {
        String schema = table.schema() == null ? contract.schema() : table.schema();
        return SqlNames.qualified(schema, table.relation());
    }
}
