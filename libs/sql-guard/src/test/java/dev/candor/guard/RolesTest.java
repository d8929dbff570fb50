package dev.candor.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.message.Json;
import dev.candor.message.Sql;
import dev.candor.message.ViolationCode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RolesTest {
    private static final Map<String, List<String>> COURIER =
            Map.of("groups", List.of("couriers"), "depots", List.of("1", "2"));

    private static Ruling check(Sandbox sandbox, Map<String, List<String>> claims, String sql, Object... params) {
        return sandbox.guard().check(sandbox.access(claims), new Sql(sql, List.of(params)), Set.of());
    }

    private static List<String> rows(Dialect dialect, String sql, Object... params) {
        Sandbox sandbox = Sandbox.parcels(dialect);
        Sandbox.Result result = sandbox.run(
                Sandbox.approved(check(sandbox, COURIER, sql, params)).jdbc());
        assertThat(result.error()).isEmpty();
        return result.sorted();
    }

    @ParameterizedTest
    @EnumSource
    void aListClaimIsBoundAfterTheDraftsOwnParameters(Dialect dialect) {
        String sql = "SELECT id FROM parcels WHERE grams < $1";
        assertThat(rows(dialect, sql, 1000L)).containsExactly("1", "3");
        assertThat(Sandbox.approved(check(Sandbox.parcels(dialect), COURIER, sql, 1000L))
                        .printed()
                        .params())
                .containsExactly(1000L, 1L, 2L);
    }

    @ParameterizedTest
    @EnumSource
    void aCommonTableCannotStandInForTheFilteredOne(Dialect dialect) {
        String sql = "WITH clients AS (SELECT 3 AS id, 1 AS depot_id) SELECT p.id FROM parcels p CROSS JOIN clients";
        assertThat(rows(dialect, sql)).containsExactly("1", "2", "3");
    }

    @ParameterizedTest
    @EnumSource
    void aConditionThatFailsOnAHiddenRowNeverMeetsIt(Dialect dialect) {
        String failure = dialect == Dialect.SQLITE ? "json('{' || grams)" : "CAST('x' || grams AS INTEGER)";
        String sql = "SELECT COUNT(*) FROM parcels WHERE grams > 0 AND CASE WHEN grams = 777 THEN " + failure
                + " ELSE 1 END = 1";
        assertThat(Sandbox.parcels(dialect).run(sql).failed()).isTrue();
        assertThat(rows(dialect, sql)).containsExactly("3");
    }

    @Test
    void postgresqlStillGroupsByAFilteredTablesKey() {
        String sql = "SELECT c.id, c.name, COUNT(*) FROM clients c JOIN parcels p ON p.client_id = c.id GROUP BY c.id";
        assertThat(rows(Dialect.POSTGRESQL, sql)).containsExactly("1|CANARY a|2", "2|CANARY b|1");
    }

    @ParameterizedTest
    @EnumSource
    void aComputedColumnIsNullWhereAnOuterJoinFindsNoRow(Dialect dialect) {
        assertThat(rows(dialect, "SELECT c.id, p.shelf FROM clients c LEFT JOIN parcels p ON p.client_id = c.id"))
                .containsExactly("1|a", "1|none", "2|b", "5|null");
    }

    @Test
    void whatIsHiddenReadsLikeWhatWasNeverThere() {
        Sandbox sandbox = Sandbox.parcels(Dialect.SQLITE);
        assertThat(Json.text(check(sandbox, COURIER, "SELECT 1 FROM services").verdict()))
                .isEqualTo(Json.text(check(sandbox, COURIER, "SELECT 1 FROM servizes")
                                .verdict())
                        .replace("servizes", "services"));
        assertThat(Json.text(check(sandbox, COURIER, "SELECT note FROM parcels").verdict()))
                .isEqualTo(Json.text(check(sandbox, COURIER, "SELECT nute FROM parcels")
                                .verdict())
                        .replace("nute", "note"));
        assertThat(Json.text(check(sandbox, COURIER, "SELECT 1 FROM parcels p JOIN depots d ON d.id = p.id")
                        .verdict()))
                .contains("join_off_key")
                .doesNotContain("services");

        Ruling.Approved star = Sandbox.approved(check(sandbox, COURIER, "SELECT * FROM parcels"));
        assertThat(star.outputs())
                .extracting(Ruling.Output::name)
                .contains("grams")
                .doesNotContain("note");
        assertThat(star.withheld()).isEmpty();
        assertThat(star.tables()).containsExactly("parcels");
    }

    @Test
    void aMissingOrUnfitClaimIsForbidden() {
        Sandbox sandbox = Sandbox.parcels(Dialect.SQLITE);
        List<Map<String, List<String>>> callers = List.of(
                Map.of("groups", List.of("couriers")),
                Map.of("groups", List.of("couriers"), "depots", List.of("1) OR (1 = 1")),
                Map.of("groups", List.of("regional"), "region", List.of("north", "south")));
        assertThat(callers)
                .allSatisfy(claims -> assertThat(Sandbox.codes(check(sandbox, claims, "SELECT COUNT(*) FROM fees")))
                        .containsExactly(ViolationCode.FORBIDDEN));
    }

    @Test
    void listsTheTablesThatARoleSeesWhole() {
        Sandbox sandbox = Sandbox.parcels(Dialect.SQLITE);
        assertThat(sandbox.guard().unfilteredTables(sandbox.access(COURIER).role()))
                .containsExactly("depots", "mailings");
    }
}
