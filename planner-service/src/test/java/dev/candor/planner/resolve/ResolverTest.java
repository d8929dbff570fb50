package dev.candor.planner.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Json;
import dev.candor.message.MetricQuery;
import dev.candor.message.Profile;
import dev.candor.message.Question;
import dev.candor.message.Refusal;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResolverTest {
    private static final String SHOP = """
            name: shop
            contract_version: "1"
            dialect: sqlite
            calendar: {fiscal_year_start: 4, week_start: sunday}
            tables:
              sale:
                primary_key: [id]
                sensitive: [card_holder]
                columns:
                  id: {type: integer}
                  sold_on: {type: date}
                  amount: {type: numeric}
                  margin: {type: numeric}
                  region: {type: text}
                  supplier: {type: text}
                  store: {type: integer}
                  card_holder: {type: text}
              stg_returns:
                trust: uncertified
                synonyms: [returned goods]
                columns:
                  id: {type: integer}
            dimensions:
              region: {column: sale.region, value_synonyms: {Nordics: [Scandinavia]}}
              supplier: {column: sale.supplier}
              store: {column: sale.store}
            metrics:
              takings: {table: sale, expr: SUM(amount), time: sale.sold_on, synonyms: [income], dimensions: [region, supplier, store]}
              markup: {table: sale, expr: SUM(margin), time: sale.sold_on, synonyms: [income], dimensions: [region]}
            verified_queries:
              - questions: ["Sales of supplier {supplier} since {day}"]
                params: {supplier: text, day: date}
                sql: SELECT id FROM sale WHERE supplier = :supplier AND sold_on >= :day
            roles:
              default: {}
              clerk:
                when: {groups: clerks}
                hide: [sale.margin, sale.supplier, sale.card_holder, stg_returns]
                row_filters: {sale: "region = :region"}
            """;

    private final Asker shop = Asker.of(
            ContractLoader.parse(SHOP, "shop.yaml"),
            new Profile.Values(new ColumnRef("sale", "region"), List.of("Nordics", "Iberia", "Benelux"), true),
            new Profile.Values(
                    new ColumnRef("sale", "supplier"), List.of("Acme", "ACME", "C++ Tools", "C Tools"), false),
            new Profile.Values(new ColumnRef("sale", "store"), List.of("1", "2"), true));
    private final Asker clerk = shop.as(Map.of("groups", List.of("clerks"), "region", List.of("Iberia")));

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            takings for acme => takings; supplier in Acme|ACME
            takings for C++ Tools => takings; supplier in C++ Tools
            takings for Globex => unplaced insufficient_context
            takings for supplier Globex Trading in Iberia => takings; supplier in Globex Trading; region in Iberia
            takings for supplier "all and sundry" => takings; supplier in all and sundry
            takings for supplier Globex last month => takings; supplier in Globex; 2025-07-01..2025-08-01
            takings for supplier Globex forecast => unplaced insufficient_context
            takings for store 2 => takings; store in 2
            takings for 2 => unplaced insufficient_context
            takings last year => takings; 2024-04-01..2025-04-01
            takings year to date => takings; 2025-04-01..2025-08-15
            takings last week => takings; 2025-08-03..2025-08-10
            takings in 2024 => takings; 2024-01-01..2025-01-01
            takings in Q1 2024 => unplaced insufficient_context
            takings in FY 2024 => unplaced insufficient_context
            income => refused ambiguous
            sales of supplier Globex since March 5, 2024 => verified 0 {day=2024-03-05, supplier=Globex}
            sales of supplier "The Firm" since 2024-03-05 => verified 0 {day=2024-03-05, supplier=The Firm}
            sales of supplier Globex in Iberia since 2024-03-05 => unplaced insufficient_context
            sales of supplier Globex since 2024-02-30 => unplaced insufficient_context
            """)
    void readsCutShortProfilesFiscalCalendarsAndParameters(String question, String expected) {
        assertThat(shop.outcome(question)).isEqualTo(expected);
    }

    @Test
    void aRoleWithARowFilterMatchesOnlyDeclaredOrSpeltOutValues() {
        assertThat(clerk.outcome("takings in Scandinavia")).isEqualTo("takings; region in Nordics");
        assertThat(clerk.outcome("takings for region Benelux")).isEqualTo("takings; region in Benelux");
        assertThat(clerk.outcome("takings in Benelux")).isEqualTo("unplaced insufficient_context");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "takings in Benelux",
                "takings in Benelx",
                "takings for Acme",
                "markup",
                "markups by region",
                "takings by supplier",
                "returned goods",
                "card holders",
                "Sales of supplier Acme since 2024-03-05",
                "takings for region benelux",
                "income"
            })
    void whatIsHiddenLeavesNoTraceInAnOutcome(String question) {
        String without = SHOP.replaceAll("(?m)^ *(markup|supplier|margin|card_holder|sensitive|hide):.*\\n", "")
                .replaceAll("(?s)  stg_returns:.*?(?=dimensions:)|verified_queries:.*?(?=roles:)", "")
                .replace("region, supplier,", "region,");
        Asker unaware = Asker.of(ContractLoader.parse(without, "shop.yaml"))
                .as(clerk.access().caller().claims());

        assertThat(inFull(clerk.ask(question))).isEqualTo(inFull(unaware.ask(question)));
    }

    private static Object inFull(Resolution resolution) {
        return resolution instanceof Resolution.Unplaced unplaced
                ? List.of(unplaced.words(), unplaced.withoutModel())
                : resolution;
    }

    @Test
    void namesTheWordsThatItCouldNotPlaceAndWhatIsNear() {
        Refusal refusal = shop.refusal("What were our net takings in Benelx?");

        assertThat(refusal.missing()).containsExactly("net", "Benelx");
        assertThat(refusal.message()).contains("\"net\" and \"Benelx\"");
        assertThat(refusal.didYouMean()).containsExactly("Benelux", "takings");
    }

    @Test
    void aValueThatLooksLikeANumberIsSuggestedInQuotes() {
        Asker coded = Asker.of(
                ContractLoader.parse(SHOP, "shop.yaml"),
                new Profile.Values(new ColumnRef("sale", "region"), List.of("007", "7"), true));

        assertThat(coded.refusal("takings for 007").didYouMean())
                .contains("\"007\"")
                .doesNotContain("007");
        assertThat(coded.ask("takings for \"007\"")).isInstanceOf(Resolution.Measured.class);
    }

    @Test
    void anOrdinaryWordIsNotTakenForAMisspeltValue() {
        Asker dutch = Asker.of(
                ContractLoader.parse(SHOP, "shop.yaml"),
                new Profile.Values(new ColumnRef("sale", "region"), List.of("Netherlands"), true));

        assertThat(dutch.refusal("net takings").didYouMean()).containsExactly("takings");
    }

    @Test
    void aContractWithNoMetricsSaysWhatWouldAnswer() {
        Asker bare = Asker.of(ContractLoader.parse("""
                name: bare
                contract_version: "1"
                dialect: sqlite
                tables: {film: {columns: {id: {type: integer}}}}
                """, "bare.yaml"));

        assertThat(bare.refusal("How many films are there?").message()).contains("no metrics", "CANDOR_MODEL");
    }

    @Test
    void sqlSentAsWordsIsToldWhereToGo() {
        assertThat(shop.refusal("SELECT COUNT(*) FROM sale").message()).contains("--sql");
        assertThat(shop.refusal("net takings").message()).doesNotContain("--sql");
    }

    @Test
    void saysHowAnOpenPhraseWasRead() {
        assertThat(((Resolution.Measured) shop.ask("takings in the last 3 months")).assumptions())
                .containsExactly("\"last 3 months\" was read as complete months, leaving out the current one.");
        assertThat(((Resolution.Measured) shop.ask("takings in March 2024")).assumptions())
                .isEmpty();
    }

    @Test
    void anAmbiguousValueComesWithAQueryForEachReading(@TempDir Path folder) throws SQLException {
        Refusal refusal = Asker.ofDemo(folder).refusal("MRR for Enterprise");

        assertThat(refusal.readings())
                .map(reading -> reading.label() + ": " + Outcomes.of(reading.metricQuery()))
                .containsExactly(
                        "\"Enterprise\" as the segment: mrr; segment in Enterprise",
                        "\"Enterprise\" as the plan: mrr; plan in Enterprise");
    }

    @Test
    void aPiiRefusalOffersQuestionsThatResolve(@TempDir Path folder) throws SQLException {
        Asker demo = Asker.ofDemo(folder);
        Refusal refusal = demo.refusal("List the email addresses of our account owners.");

        assertThat(refusal.message()).contains("account_owner.email", "by id or account_id");
        assertThat(refusal.owner()).isEqualTo("sales");
        assertThat(refusal.didYouMean()).isNotEmpty().map(demo::ask).hasOnlyElementsOfType(Resolution.Measured.class);
    }

    @Test
    void aFilteredRoleKnowsItsOwnValueAndNoOtherFromTheProfile(@TempDir Path folder) throws SQLException {
        Asker demo = Asker.ofDemo(folder);
        Asker canadian = demo.as(Map.of("groups", List.of("country-managers"), "country", List.of("Canada")));
        Asker german = demo.as(Map.of("groups", List.of("country-managers"), "country", List.of("Germany")));

        assertThat(canadian.outcome("revenue in Canada")).isEqualTo("revenue; country in Canada");
        assertThat(german.outcome("revenue in Canada")).isEqualTo("unplaced insufficient_context");
    }

    @Test
    void aRevealedColumnIsNotRefusedAsPersonal(@TempDir Path folder) throws SQLException {
        Asker manager =
                Asker.ofDemo(folder).as(Map.of("groups", List.of("country-managers"), "country", List.of("Brazil")));

        assertThat(manager.outcome("full names of account owners")).isEqualTo("unplaced insufficient_context");
        assertThat(manager.outcome("emails of account owners")).isEqualTo("unplaced pii");
    }

    @Test
    void aFollowUpBuildsOnlyOnAQueryThatTheCallerCouldAsk() {
        var hidden = new Question.Follows(null, null, MetricQuery.of("markup"), null, List.of());
        var sql = new Question.Follows(null, null, null, "SELECT 1", List.of());

        assertThat(Outcomes.of(shop.ask("and by region?", hidden))).isEqualTo("markup; by region");
        assertThat(clerk.ask("and by region?", hidden)).isInstanceOf(Resolution.Unplaced.class);
        assertThat(shop.ask("and takings?", sql)).isInstanceOf(Resolution.Unplaced.class);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            what the till took in Scandinavia | {}                                                               | true
            what the till took in Scandinavia | {"dimensions": ["region"]}                                       | true
            what the till took in Scandinavia | {"filters": [{"dimension": "region", "values": ["Nordics"]}]}    | false
            what the till took in March 2024  | {}                                                               | true
            what the till took in March 2024  | {"time": {"from": "2024-03-01", "before": "2024-04-01"}}         | false
            what the till took by supplier    | {"dimensions": ["region"]}                                       | true
            what the till took by month       | {}                                                               | true
            top 3 regions at the till         | {"dimensions": ["region"]}                                       | true
            top 3 regions at the till         | {"dimensions": ["region"], "limit": 3}                           | false
            what the till took since Easter   | {"time": {"from": "2025-04-20"}}                                 | false
            """)
    void noticesWhenAModelsQueryDropsWhatTheRulesCouldRead(String question, String query, boolean cutShort) {
        var unplaced = (Resolution.Unplaced) shop.ask(question);

        assertThat(unplaced.isCutShortBy(Json.read(query, MetricQuery.class))).isEqualTo(cutShort);
    }

    @Test
    void aFollowUpOnAMalformedQueryIsUnplaced() {
        for (String json : List.of(
                "{}", "{'metrics': ['TAKINGS']}", "{'metrics': [null]}", "{'metrics': ['takings'], 'grain': 'hour'}")) {
            MetricQuery malformed = Json.read(json.replace('\'', '"'), MetricQuery.class);
            var follows = new Question.Follows(null, null, malformed, null, List.of());

            assertThat(shop.ask("and by region?", follows)).as(json).isInstanceOf(Resolution.Unplaced.class);
        }
    }

    @Test
    void aQuestionPastTheLimitIsNotRead() {
        assertThat(shop.refusal("takings " + "please ".repeat(9000)).message()).contains("up to 100 words");
    }

    @Test
    void aQuestionPastTheLimitIsStillRefusedForPersonalData() {
        String question = "takings " + "please ".repeat(250) + "with each card holder";

        assertThat(shop.outcome(question)).isEqualTo("unplaced pii");
        assertThat(clerk.outcome(question)).isEqualTo("unplaced insufficient_context");
    }
}
