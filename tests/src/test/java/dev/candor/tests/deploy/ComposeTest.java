package dev.candor.tests.deploy;

import static dev.candor.testing.StubModel.drafts;
import static dev.candor.testing.StubModel.plansSql;
import static dev.candor.testing.StubModel.says;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.message.Party;
import dev.candor.testing.StubModel;
import dev.candor.tests.Pipeline;
import io.restassured.RestAssured;
import java.io.IOException;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.awaitility.core.ThrowingRunnable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The Compose file's stack under mixed traffic, and what its dashboards then show. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ComposeTest {
    private static final String QUESTIONS = "candor.questions";
    private static final String COUNT = "SELECT COUNT(*) FROM account WHERE ";
    private static final Set<String> ZERO_WHEN_HEALTHY = Set.of(
            "Services missing",
            "Broken contracts",
            "Lag",
            "Drift",
            "Evidence delay",
            "Evidence delay over time",
            "Evidence backlog");

    @AutoClose
    private Host host;

    @AutoClose
    private StubModel model;

    private ComposeStack stack;
    private Dashboards dashboards;
    private Asker asker;

    @BeforeAll
    void upAndAsk() throws Exception {
        host = new Host("compose");
        model = new StubModel();
        stack = new ComposeStack(ComposeStack.services(Pipeline.modelsAt(model)), host);
        stack.up();
        dashboards = new Dashboards(stack);
        asker = stack.kafkaClient("operator-secrets", "asker.properties");
        eventually(() -> assertThat(dashboards.samples("candor_up")).hasSize(6));
        sendMixedTraffic();
    }

    @Test
    void theGatewayAnswersWithTheKeyThatSetupMadeAndKeeps() throws Exception {
        host.runToItsEnd(stack.container("setup"));

        String answer = stack.gateway()
                .body("{\"question\": \"MRR by segment\"}")
                .post("/v1/questions?wait=60")
                .asString();
        assertThat(Json.read(answer, Answer.class).rows()).as(answer).hasSize(3);
        assertThat(stack.kafkaClient("operator-secrets", "asker.properties")).isEqualTo(asker);
    }

    @Test
    void portsAreOnLoopbackAndEachContainerIsCheckedAndHasOnlyItsOwnSecrets() {
        assertThat(stack.services().findValues("ports").stream().flatMap(JsonNode::valueStream))
                .isNotEmpty()
                .allMatch(port -> port.path("host_ip").asText().equals("127.0.0.1"));
        stack.services().forEachEntry((name, service) -> {
            if (!name.equals("setup")) {
                assertThat(service.has("healthcheck")).as(name).isTrue();
                assertThat(service.get("volumes").findValuesAsText("source"))
                        .filteredOn(volume -> volume.endsWith("-secrets"))
                        .isSubsetOf(name + "-secrets");
            }
        });
    }

    @Test
    void anAskerCannotWriteToAnInternalTopic() {
        assertThatThrownBy(() -> asker.write("candor.requests", "{}"))
                .hasCauseInstanceOf(TopicAuthorizationException.class);
    }

    @Test
    void grafanaCannotReadTheTrailsOrTheAnswers() throws Exception {
        try (Connection connection = stack.grafanasConnection();
                Statement statement = connection.createStatement()) {
            for (String table : List.of("entries", "runs", "answers")) {
                assertThatThrownBy(() -> statement.execute("SELECT * FROM " + table))
                        .hasMessageContaining("permission denied");
            }
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("panelQueries")
    void everyPanelHasData(String title, JsonNode query) {
        eventually(() -> {
            if (query.has("rawSql")) {
                assertThat(dashboards.column(query, "contract")).contains("demo");
            } else {
                assertThat(dashboards.samples(query.get("expr").asText()))
                        .anyMatch(
                                sample -> ZERO_WHEN_HEALTHY.contains(title) ? sample.value() >= 0 : sample.value() > 0);
            }
        });
    }

    @Test
    void theRefusalsAreCountedAsInTheTrail() {
        eventually(() -> {
            JsonNode trails =
                    Json.read(stack.gateway().get("/v1/trails?status=refused").asByteArray(), JsonNode.class);
            Map<String, Double> byReason = trails.findValuesAsText("reason").stream()
                    .collect(Collectors.toMap(reason -> reason, reason -> 1.0, Double::sum));

            assertThat(byReason)
                    .isEqualTo(Map.of(
                            "pii",
                            2.0,
                            "uncertified",
                            1.0,
                            "not_read_only",
                            1.0,
                            "insufficient_context",
                            1.0,
                            "unverified",
                            1.0));
            assertThat(dashboards.values("Refusals by reason", "reason")).isEqualTo(byReason);
            assertThat(dashboards.values("Refusals", "")).containsValue(6.0);
            assertThat(dashboards.column(Dashboards.firstQueryOf("Recent refusals"), "run_id"))
                    .containsExactlyInAnyOrderElementsOf(trails.findValuesAsText("run_id"));
        });
    }

    @Test
    void theOtherCountsAreOfWhatWasSent() {
        eventually(() -> {
            assertThat(dashboards.values("Most refused tables and columns", "subject"))
                    .containsEntry("account_owner.email", 2.0)
                    .containsEntry("stg_product_usage", 1.0);
            assertThat(dashboards.values("Repairs", "")).containsValue(1.0);
            assertThat(dashboards.values("Repaired runs answered", "")).containsValue(1.0);
            assertThat(dashboards.column(Dashboards.firstQueryOf("Most missed terms"), "term"))
                    .containsExactly("office plants");
            assertThat(dashboards.samples("ALERTS{alertname='CandorDeadLetters', alertstate='firing'}"))
                    .hasSize(1);
        });
    }

    @Test
    void lagCountsARunThatIsHeldUp() throws Exception {
        var released = new CountDownLatch(1);
        model.follow(call -> {
            released.await();
            return new StubModel.Status(401, Map.of(), "{}");
        });
        try {
            asker.write(QUESTIONS, "How are the stars aligned?");
            eventually(() -> assertThat(dashboards.values("Lag", "topic")).containsEntry("model-questions", 1.0));
        } finally {
            released.countDown();
        }
        eventually(() -> assertThat(dashboards.values("Lag", "topic")).containsEntry("model-questions", 0.0));
    }

    @Test
    void noLabelRepeatsWhatACallerSent() throws Exception {
        stack.gateway().get("/v1/runs/plants").then().statusCode(404);
        RestAssured.request("PLANTS", "http://" + host.address("gateway:8080") + "/plants")
                .then()
                .statusCode(401);

        for (Party service : Party.services()) {
            assertThat(RestAssured.get("http://" + host.address(service.id() + ":8080") + "/q/metrics")
                            .asString())
                    .contains("candor_up")
                    .doesNotContainPattern("(?i)\\b(plants|operator)");
        }
    }

    static Stream<Object[]> panelQueries() throws IOException {
        return Dashboards.panels().stream()
                .flatMap(panel -> panel.get("targets").valueStream().map(query ->
                        new Object[] {panel.get("title").asText(), query}));
    }

    private void sendMixedTraffic() throws Exception {
        model.follow(call -> says(
                "{\"decision\": \"refuse\", \"reason\": \"insufficient_context\", \"missing\": [\"office plants\"]}"));
        expect("insufficient_context", Map.of("question", "How many office plants do we have?"));
        expect("answered", Map.of("question", "MRR by segment"));
        expect("answered", Map.of("metric_query", Map.of("metrics", List.of("mrr"), "grain", "year")));
        expect("answered", Map.of("sql", COUNT + "country = $1", "params", List.of("Brazil")));
        model.follow(call ->
                says("{\"decision\": \"refuse\", \"reason\": \"pii\", \"missing\": [\"account_owner.email\"]}"));
        expect("pii", Map.of("question", "MRR by owner email"));
        expect("pii", Map.of("sql", "SELECT email FROM account_owner"));
        expect("uncertified", Map.of("sql", "SELECT COUNT(*) FROM stg_product_usage"));
        expect("not_read_only", Map.of("sql", "DELETE FROM account"));
        expect("invalid_question", Map.of("question", "MRR", "contract", "plants"));

        Map<String, String> freeForm = Map.of("question", "How many early birds are there?");
        draftWith(call -> drafts(
                COUNT + (call.model().equals("first") && !call.prompt().contains("unknown_column") ? "serial" : "id")
                        + " < 9"));
        expect("answered", freeForm);
        draftWith(call -> drafts(COUNT + (call.model().equals("first") ? "id < 9" : "id < 5")));
        expect("unverified", freeForm);

        stack.kafkaClient("author-secrets", "kafka.properties").write("candor.drafts", "{}");
    }

    private void expect(String outcome, Map<String, ?> question) throws Exception {
        Answer answer = asker.ask(QUESTIONS, question);
        assertThat(answer.reasonCode().orElse("answered")).as(answer.toString()).isEqualTo(outcome);
    }

    private void draftWith(StubModel.Script script) {
        model.follow(call -> call.wantsPlan() ? plansSql("account") : script.reply(call));
    }

    private static void eventually(ThrowingRunnable assertion) {
        await().atMost(Pipeline.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(500))
                .untilAsserted(assertion);
    }
}
