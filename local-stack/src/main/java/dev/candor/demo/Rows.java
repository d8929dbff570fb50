package dev.candor.demo;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Appends rows to the demo's tables. Its statements close with the connection. */
final class Rows {
    private final Connection database;
    private final Map<String, PreparedStatement> inserts = new HashMap<>();

    Rows(Connection database) {
        this.database = database;
    }

    void add(String table, @Nullable Object... values) throws SQLException {
        PreparedStatement insert = inserts.get(table);
        if (insert == null) {
            String slots = String.join(", ", Collections.nCopies(values.length, "?"));
            insert = database.prepareStatement("INSERT INTO " + table + " VALUES (" + slots + ")");
            inserts.put(table, insert);
        }
        for (int i = 0; i < values.length; i++) {
            insert.setObject(i + 1, values[i] instanceof LocalDate day ? day.toString() : values[i]);
        }
        insert.executeUpdate();
    }
}
