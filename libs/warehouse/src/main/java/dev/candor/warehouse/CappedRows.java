package dev.candor.warehouse;

import dev.candor.message.ResultColumn;
import dev.candor.warehouse.QueryOutcome.Rows;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers a result until a cap is reached. */
final class CappedRows {
    interface CellReader {
        @Nullable
        Object read(int column) throws SQLException;
    }

    private final Caps caps;
    private final int width;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();
    private long bytes = "[]".length();
    private boolean truncated;

    CappedRows(Caps caps, int width) {
        this.caps = caps;
        this.width = width;
    }

    /** Keeps the row if it fits, and says whether it did. Columns count from one. */
    boolean add(CellReader cells) throws SQLException {
        if (rows.size() >= caps.rows()) {
            return cut();
        }
        List<@Nullable Object> row = new ArrayList<>(width);
        bytes += "[]".length();
        for (int column = 1; column <= width; column++) {
            Object cell = cells.read(column);
            bytes += Cells.bytes(cell);
            if (bytes > caps.bytes()) {
                return cut();
            }
            row.add(cell);
        }
        rows.add(row);
        return true;
    }

    /** Notes that a row was left out. Returns false, as {@link #add} does for such a row. */
    boolean cut() {
        truncated = true;
        return false;
    }

    Stream<Object> values(int column) {
        return rows.stream().map(row -> row.get(column - 1)).filter(Objects::nonNull);
    }

    QueryOutcome outcome(List<ResultColumn> columns) {
        return truncated && rows.isEmpty() && caps.rows() > 0 ? Engine.TOO_LARGE : new Rows(columns, rows, truncated);
    }
}
