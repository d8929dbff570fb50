package dev.candor.guard;

import static dev.candor.guard.Sandbox.approved;
import static dev.candor.guard.Sandbox.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.message.Sql;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RulingTest {
    private final Sandbox sqlite = Sandbox.parcels(Dialect.SQLITE);

    @Test
    void parametersAreBoundInTheOrderThatTheyArePrinted() {
        Sandbox postgres = Sandbox.parcels(Dialect.POSTGRESQL);
        Ruling.Approved ruling = approved(postgres.check(
                "SELECT grams % $2, COUNT(*), '$1 ?' FROM parcels WHERE status = $1 AND '{\"a\": 1}'::jsonb ? 'a' GROUP BY grams % $2",
                "delivered", 3L));
        assertThat(ruling.printed().params()).containsExactly("delivered", 3L);
        assertThat(ruling.jdbc().params()).containsExactly(3L, "delivered");
        assertThat(postgres.run(ruling.jdbc()).rows()).containsExactly("1|3|$1 ?");
    }

    @Test
    void parametersMustMatchTheirValues() {
        assertThat(codes(sqlite.check("SELECT $1, $2", 1L))).containsExactly(ViolationCode.SYNTAX);
        assertThat(codes(sqlite.check("SELECT $2", 1L, 2L))).containsExactly(ViolationCode.SYNTAX);
        assertThat(codes(sqlite.check("SELECT $1", List.of(1L)))).containsExactly(ViolationCode.SYNTAX);
    }

    @Test
    void namedParametersAreNumberedOutsideStringsAndCasts() {
        Guard guard = Sandbox.parcels(Dialect.POSTGRESQL).guard();
        assertThat(guard.bindNamed("SELECT :b::text, ':a', :a + :b -- :a", Map.of("a", 1L, "b", 2L)))
                .isEqualTo(new Sql("SELECT $2::text, ':a', $1 + $2 -- :a", List.of(1L, 2L)));
    }

    @Test
    void aViolationHasItsPlaceAndTheNearMatches() {
        Violation violation = sqlite.check("SELECT id\nFROM parcels\nWHERE status = $1", "Lost")
                .verdict()
                .violations()
                .get(0);
        assertThat(violation.code()).isEqualTo(ViolationCode.UNKNOWN_VALUE);
        assertThat(violation.at()).isEqualTo(new Violation.Position(3, 16));
        assertThat(violation.didYouMean()).containsExactly("lost");
        assertThat(violation.subject()).isEqualTo("parcels.status");
    }

    @Test
    void onlyMeaningCanBeWaived() {
        Access access = Access.unrestricted(sqlite.contract());
        Set<ViolationCode> all = EnumSet.allOf(ViolationCode.class);
        assertThat(codes(sqlite.guard().check(access, Sql.of("SELECT 1 / 2"), all)))
                .isEmpty();
        assertThat(codes(sqlite.guard().check(access, Sql.of("SELECT email FROM clients"), all)))
                .containsExactly(ViolationCode.PII);
    }

    @Test
    void aStarSaysWhatItLeftOutOfTheResult() {
        assertThat(approved(sqlite.check("SELECT * FROM (SELECT * FROM mailings) m"))
                        .withheld())
                .containsExactly(new ColumnRef("mailings", "email"));
        assertThat(approved(sqlite.check("SELECT subject FROM (SELECT * FROM mailings) m"))
                        .withheld())
                .isEmpty();
    }

    @Test
    void aUnitCarriesOverOnlyWhereItIsSure() {
        String sql =
                "SELECT ROUND(AVG(w), 1), MAX(w) - MIN(w), COALESCE(SUM(w), 0), SUM(w) / 1000.0, COUNT(w) FROM (SELECT grams AS w FROM parcels) p";
        assertThat(approved(sqlite.check(sql)).outputs())
                .extracting(Ruling.Output::unit)
                .containsExactly("g", "g", "g", null, null);
    }

    @Test
    void filtersAreListedForTheAnswerer() {
        Ruling.Approved ruling = approved(sqlite.check(
                "SELECT 1 FROM parcels p, fees f WHERE f.parcel_id = p.id AND note IN ('a', $1) AND cents = 5", "b"));
        assertThat(ruling.valueFilters())
                .containsExactly(new Ruling.ValueFilter(new ColumnRef("parcels", "note"), List.of("a", "b")));
        assertThat(ruling.filters()).containsExactly("parcels.note IN ('a', 'b')", "fees.cents = 5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "10", "20", n/a | size > 5 * 3 | false
        "10", "20", n/a | size > id   | false
        "10", "20", n/a | size = 10   | true
        "010", "020"    | size = 10   | false
        "10", "20"      | size > 15   | true
        "10", "20"      | size > 9    | false
        "9", "20"       | size > id   | true
        """)
    void onSqliteTextMeetsANumberOnlyWhereEachValueComparesAsItsNumber(
            String allowed, String condition, boolean sound) {
        Contract contract = Sandbox.contract(Dialect.SQLITE, """
        name: boxes
        contract_version: "1"
        dialect: sqlite
        tables:
          box:
            columns:
              id: {type: integer}
              size: {type: text, allowed: [%s]}
        """.formatted(allowed));
        Ruling ruling = new Guard(contract)
                .check(Access.unrestricted(contract), Sql.of("SELECT id FROM box WHERE " + condition), Set.of());
        assertThat(Sandbox.codes(ruling)).isEqualTo(sound ? List.of() : List.of(ViolationCode.TYPE_MISMATCH));
    }

    @ParameterizedTest
    @EnumSource
    void theCutShowsEveryRowWithItsSortKeys(Dialect dialect) {
        Sandbox sandbox = Sandbox.parcels(dialect);
        String sql =
                "WITH uncut AS (SELECT * FROM parcels) SELECT status AS s FROM uncut GROUP BY status ORDER BY COUNT(*) * $1, s DESC LIMIT $2 OFFSET 1";
        Ruling.Cut cut = approved(sandbox.check(sql, 10L, 2L)).cut().orElseThrow();
        assertThat(List.of(cut.limit(), cut.offset(), cut.sortKeys())).containsExactly(2, 1, 2);
        assertThat(sandbox.run(cut.jdbc()).rows())
                .containsExactly("lost|10|lost", "in transit|10|in transit", "delivered|30|delivered");

        Ruling.Cut ofUnion = approved(sandbox.check("SELECT 2 UNION SELECT 1 ORDER BY 1 LIMIT 1"))
                .cut()
                .orElseThrow();
        assertThat(sandbox.run(ofUnion.jdbc()).rows()).containsExactly("1|1", "2|2");
        assertThat(approved(sandbox.check("SELECT id FROM fees LIMIT 1")).cut()).isEmpty();
    }

    @Test
    void aFragmentIsPrintedWithTheCallersAliases() {
        var fragment = (Fragment.Valid) sqlite.guard().fragment("fees", "SUM(cents * parcels.grams) - 1");
        assertThat(fragment.aggregate()).isTrue();
        assertThat(fragment.columns())
                .containsExactly(new ColumnRef("fees", "cents"), new ColumnRef("parcels", "grams"));
        assertThat(fragment.print(column -> column.table().charAt(0) + "." + column.column()))
                .isEqualTo("(SUM(f.cents * p.grams) - 1)");
        assertThat(sqlite.guard().fragment("fees", "SUM(grams)")).isInstanceOf(Fragment.Invalid.class);
        assertThat(sqlite.guard().fragment("fees", "cents FROM tokens")).isInstanceOf(Fragment.Invalid.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        SQLITE     | SELECT EXTRACT(YEAR FROM sent_on) FROM parcels | strftime
        SQLITE     | SELECT id::text FROM parcels                   | CAST(value AS type)
        POSTGRESQL | SELECT TOP 3 id FROM parcels                   | LIMIT
        POSTGRESQL | SELECT ifnull(note, status) FROM parcels       | coalesce
        DUCKDB     | SELECT 1 FROM parcels ANTI JOIN fees ON TRUE   | NOT EXISTS
        """)
    void aRefusalSaysWhatToWriteInstead(Dialect dialect, String sql, String advice) {
        assertThat(Sandbox.parcels(dialect)
                        .check(sql)
                        .verdict()
                        .violations()
                        .get(0)
                        .message())
                .contains(advice);
    }

    @Test
    void aRefToPartOfAKeyDoesNotMakeThatPartUnique() {
        String yaml = Sandbox.resource("parcels.yaml")
                .replace(
                        "parcel_id: {type: integer, ref: parcels.id}",
                        "parcel_id: {type: integer, ref: legs.parcel_id}");
        Sandbox sandbox = Sandbox.of(Dialect.SQLITE, yaml, Sandbox.resource("parcels.sql"));

        assertThat(Sandbox.codes(sandbox.check("SELECT SUM(cents) FROM fees JOIN legs USING (parcel_id)")))
                .containsExactly(ViolationCode.FAN_OUT);
        assertThat(Sandbox.codes(sandbox.check("SELECT parcel_id, SUM(km) FROM legs GROUP BY parcel_id")))
                .isEmpty();
    }
}
