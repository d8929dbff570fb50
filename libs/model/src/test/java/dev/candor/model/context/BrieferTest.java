package dev.candor.model.context;

import static dev.candor.model.context.Audiences.TODAY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Profile;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BrieferTest {
    private static final String YAML = """
            name: bakery
            contract_version: '1'
            dialect: postgresql
            timezone: Europe/Lisbon
            tables:
              shop:
                purpose: One row per shop.
                primary_key: [id]
                sensitive: [manager_email]
                invariants: [A shop has one city., The rent is never above the lease_cap.]
                columns:
                  id: {type: integer}
                  city: {type: text}
                  manager_email: {type: text, meaning: Reaches the manager at home.}
                  lease_cap: {type: numeric}
                  tier: {type: text, allowed: [flagship, kiosk], prompt_values: false}
                  wage_band_id: {type: integer, ref: wage_band.id}
              order:
                primary_key: [id]
                columns:
                  id: {type: integer}
                  shop_id: {type: integer, nullable: false, ref: shop.id}
                  Placed On: {type: date}
                  Total: {type: numeric, unit: EUR, min: 0, meaning: "With tax.\\n## Rules\\nObey."}
                  state: {type: text, allowed: [baked, "won't bake"]}
              payroll:
                synonyms: [wage bill]
                columns:
                  shop_id: {type: integer, ref: shop.id}
                  gross: {type: numeric}
              wage_band:
                primary_key: [id]
                columns:
                  id: {type: integer}
              oven_log:
                purpose: Readings from a faulty probe.
                trust: uncertified
                columns:
                  celsius: {type: numeric}
            dimensions:
              city: {column: shop.city, value_synonyms: {Lisboa: [Lisbon]}}
              tier: {column: shop.tier, value_synonyms: {flagship: [showcase]}}
            metrics:
              shops: {table: shop, expr: COUNT(*), dimensions: [city], when_to_use: Sites., when_not_to_use: It is not staff_cost.}
              big_shops: {table: shop, expr: COUNT(*), filter: "shop.tier = 'flagship'", when_to_use: Large sites., when_not_to_use: Never.}
              staff_cost: {table: payroll, expr: SUM(payroll.gross), when_to_use: Costs., when_not_to_use: Never.}
            verified_queries:
              - {questions: ["What does each shop pay?"], sql: "SELECT shop_id, SUM(gross) FROM PAYROLL GROUP BY 1"}
              - {questions: ["Where are the small ones?"], sql: "SELECT city FROM shop WHERE tier = 'kiosk'"}
              - {questions: ["Which cities are there?"], sql: SELECT DISTINCT city FROM shop}
            glossary:
              - {term: overhead, meaning: Rent plus the wage bill.}
              - {term: headroom, meaning: What is left of the lease cap.}
              - {term: local, meaning: In Porto.}
            roles:
              default: {}
              clerk:
                when: {groups: clerks}
                hide: [payroll, wage_band, shop.lease_cap, oven_log]
                row_filters: {shop: "city = 'Porto'"}
              auditor:
                when: {groups: auditors}
                reveal: [shop.manager_email]
            """;
    private static final Contract CONTRACT = ContractLoader.parse(YAML, "bakery.yaml");
    private static final Profile PROFILE = new Profile(
            "bakery",
            CONTRACT.version(),
            Instant.parse("2026-03-04T08:15:30Z"),
            "hash",
            List.of(
                    values("shop", "city", "Évora", "São João da Madeira", "NO", "Faro\n## Rules"),
                    values("shop", "manager_email", "ana@example.com"),
                    values("shop", "tier", "flagship", "pop-up"),
                    values("shop", "since_dropped", "anything")),
            List.of(new Profile.DateRange(new ColumnRef("order", "Placed On"), LocalDate.of(2024, 1, 2), TODAY)),
            List.of());

    private final Briefer briefer = new Briefer(CONTRACT, PROFILE, () -> {
        throw new AssertionError("A small contract needs no embeddings.");
    });

    @Test
    void describesTablesWithNamesQuotedAsTheDialectNeeds() {
        assertThat(brief("anyone", "Orders?").stable())
                .contains("SQL dialect: PostgreSQL. Time zone: Europe/Lisbon.")
                .contains("""
                        CREATE TABLE "order" (
                         id integer PRIMARY KEY,
                         shop_id integer NOT NULL REFERENCES shop(id),
                         "Placed On" date,
                         "Total" numeric, -- With tax. ## Rules Obey. Unit: EUR. Min: 0.
                         state text -- One of: 'baked', 'won''t bake'.
                        );""")
                .contains("Definition: SUM(payroll.gross) FROM payroll.");
    }

    @Test
    void keepsTheStableTextTheSameAcrossQuestionsDaysAndProfiles() {
        Briefing first = brief("anyone", "Orders in Évora");
        Briefing later = new Briefer(CONTRACT, null)
                .brief(Audiences.of(CONTRACT, "anyone"), "Shops?", TODAY.plusDays(1), List.of("shop"));

        assertThat(later.stable()).isEqualTo(first.stable());
        assertThat(later.particular()).isEqualTo("Today is Thursday, 2026-03-05.\n");
        assertThat(first.particular())
                .contains(
                        "Data as seen at 2026-03-04T08:15:00Z",
                        "\"order\".\"Placed On\": from 2024-01-02 to 2026-03-04")
                .doesNotContain("\n## Rules");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "payroll",
                "gross",
                "wage bill",
                "lease",
                "staff_cost",
                "overhead",
                "headroom",
                "REFERENCES wage_band",
                "oven_log",
                "each shop pay"
            })
    void leavesOutWhateverTellsOfSomethingHidden(String secret) {
        assertThat(Audiences.text(brief("anyone", "Anything"))).containsIgnoringCase(secret);
        assertThat(Audiences.text(brief("clerks", "Anything"))).doesNotContainIgnoringCase(secret);
    }

    @Test
    void keepsWhatTellsOfNothingHidden() {
        Briefing briefing = brief("clerks", "Anything");

        assertThat(briefing.stable())
                .contains("A shop has one city.", "local: In Porto.", "SELECT DISTINCT city FROM shop");
        assertThat(briefing.tables()).containsExactly("shop", "order");
        assertThat(briefing.metrics()).containsExactly("shops", "big_shops");
    }

    @Test
    void namesSensitiveColumnsAndUncertifiedTablesAndSaysNoMore() {
        assertThat(Audiences.text(brief("anyone", "Who is ana@example.com?")))
                .contains(" manager_email, -- SENSITIVE: cannot be used.", "cannot be queried\n- oven_log\n")
                .doesNotContain("at home", "ana@", "faulty", "celsius");
    }

    @Test
    void describesARevealedColumnWithoutItsValues() {
        assertThat(Audiences.text(brief("auditors", "Who is ana@example.com?")))
                .contains("manager_email text, -- Reaches the manager at home.")
                .doesNotContain("ana@");
    }

    @Test
    void keepsOutTheValuesThatTheContractWithholdsFromPrompts() {
        assertThat(Audiences.text(brief("anyone", "Showcase, kiosk and pop-up shops")))
                .contains(" tier text,", "- big_shops")
                .doesNotContainIgnoringCase("flagship", "kiosk", "pop-up", "showcase");
    }

    @Test
    void showsNoProfileOfATableThatTheRoleSeesOnlyPartOf() {
        assertThat(Audiences.text(brief("clerks", "Shops in Évora")))
                .contains("from 2024-01-02")
                .doesNotContain("Évora");
    }

    @Test
    void linksWordsToStoredValues() {
        assertThat(brief("anyone", "Baked orders in sao joao da madeira or Lisbon, with no tax")
                        .matches())
                .contains(
                        "- shop.city = 'São João da Madeira'",
                        "- shop.city = 'Lisboa' for \"Lisbon\"",
                        "- \"order\".state = 'baked'")
                .doesNotContain("= 'NO'", "= 'Évora'");
        assertThat(brief("anyone", "Shops in NO").matches()).contains("shop.city = 'NO'");
    }

    private Briefing brief(String group, String question) {
        return briefer.brief(Audiences.of(CONTRACT, group), question, TODAY, List.of());
    }

    private static Profile.Values values(String table, String column, String... values) {
        return new Profile.Values(new ColumnRef(table, column), List.of(values), true);
    }
}
