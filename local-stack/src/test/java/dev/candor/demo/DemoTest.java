package dev.candor.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DemoTest {
    private static final LocalDate EARLIER = LocalDate.of(2024, 3, 15);

    @TempDir
    static Path folder;

    private static Path earlier;
    private static Path later;

    @BeforeAll
    static void writeBoth() {
        earlier = folder.resolve("a folder?/earlier.sqlite");
        later = folder.resolve("later.sqlite");
        Demo.write(earlier, EARLIER);
        Demo.write(later, EARLIER.minusYears(1));
        Demo.write(later, EARLIER.plusYears(1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * FROM account WHERE signed_up_on <= '2024-03-15'",
                "SELECT id, plan_id, seats, started_on FROM subscription WHERE started_on <= '2024-03-15'",
                "SELECT * FROM subscription WHERE ended_on <= '2024-03-15'",
                "SELECT id, subscription_id, issued_on, amount FROM invoice WHERE issued_on <= '2024-03-15'",
                "SELECT * FROM invoice WHERE paid_on <= '2024-03-15'",
                "SELECT * FROM support_ticket WHERE resolved_on <= '2024-03-15'"
            })
    void historyStaysAsTheLastDayMoves(String history) throws SQLException {
        assertThat(rows(earlier, history + " ORDER BY id"))
                .isNotEmpty()
                .isEqualTo(rows(later, history + " ORDER BY id"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PRAGMA foreign_key_check",
                "SELECT id FROM invoice WHERE issued_on > '2024-03-15' OR paid_on > '2024-03-15'",
                "SELECT id FROM support_ticket WHERE opened_on > '2024-03-15' OR resolved_on > '2024-03-15'",
                "SELECT id FROM invoice WHERE (status = 'paid') <> (paid_on IS NOT NULL)",
                "SELECT account_id FROM subscription WHERE ended_on IS NULL GROUP BY 1 HAVING COUNT(*) > 1",
                "SELECT id FROM account_owner WHERE email NOT LIKE '%@example.com'"
            })
    void noRowBreaksAnInvariant(String offenders) throws SQLException {
        assertThat(rows(earlier, offenders)).isEmpty();
    }

    @Test
    void theContractListsExactlyTheColumnsThatAreWritten() throws SQLException {
        Contract contract = ContractLoader.parse(Demo.contract(), "demo.yaml");
        List<String> listed = contract.tables().values().stream()
                .flatMap(table -> table.columns().keySet().stream().map(column -> table.name() + "|" + column))
                .toList();
        String written = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c";
        assertThat(rows(earlier, written)).containsExactlyInAnyOrderElementsOf(listed);
    }

    private static List<String> rows(Path file, String sql) throws SQLException {
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
                Statement statement = database.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            List<String> rows = new ArrayList<>();
            while (result.next()) {
                var row = new StringJoiner("|");
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row.toString());
            }
            return rows;
        }
    }
}
