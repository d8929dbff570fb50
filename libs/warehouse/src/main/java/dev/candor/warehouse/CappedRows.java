package dev.candor.warehouse;

import dev.candor.contract.ColumnType;
import dev.candor.contract.TypeNames;
import dev.candor.message.ResultColumn;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers a result until a cap is reached. */
final class CappedRows {
    /** Reads the current row. Columns count from one. */
    interface CellReader {
        @Nullable
        Object read(int column, ColumnType type) throws SQLException;
    }

    /** Whether the database has found the current row to be past the cap on bytes. */
    interface PastTheCap {
        boolean holds() throws SQLException;
    }

    private final ResultSet result;
    private final Caps caps;
    private final List<ResultColumn> columns = new ArrayList<>();
    private final List<List<@Nullable Object>> rows = new ArrayList<>();
    private long bytes = "[]".length();

    /** The first {@code width} columns are the query's own. An engine may have added more, for its caps. */
    CappedRows(ResultSet result, int width, Caps caps) throws SQLException {
        this.result = result;
        this.caps = caps;
        var metadata = result.getMetaData();
        for (int column = 1; column <= width; column++) {
            ColumnType type = TypeNames.kindOf(metadata.getColumnTypeName(column));
            columns.add(new ResultColumn(metadata.getColumnLabel(column), type, null));
        }
    }

    QueryOutcome read(CellReader cells, PastTheCap pastTheCap) throws SQLException {
        while (result.next()) {
            if (rows.size() >= caps.rows() || pastTheCap.holds() || !addIfItFits(cells)) {
                return rows.isEmpty() && caps.rows() > 0
                        ? Engine.TOO_LARGE
                        : new QueryOutcome.Rows(columns, rows, true);
            }
        }
        return new QueryOutcome.Rows(columns, rows, false);
    }

    private boolean addIfItFits(CellReader cells) throws SQLException {
        List<@Nullable Object> row = new ArrayList<>(columns.size());
        bytes += "[]".length();
        for (ResultColumn column : columns) {
            Object cell = cells.read(row.size() + 1, column.type());
            bytes += Cells.bytes(cell);
            if (bytes > caps.bytes()) {
                return false;
            }
            row.add(cell);
        }
        return rows.add(row);
    }
}
