package dev.candor.tests.deploy;

import static dev.candor.testing.StubModel.drafts;
import static dev.candor.testing.StubModel.plansSql;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.contract.Dialect;
import dev.candor.identity.ApiKey;
import dev.candor.identity.KeyFile;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.message.Party;
import dev.candor.message.Route;
import dev.candor.testing.StubModel;
import dev.candor.testing.TestDatabase;
import dev.candor.tests.Bookshop;
import dev.candor.tests.Pipeline;
import dev.candor.text.Digests;
import io.restassured.RestAssured;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclBindingFilter;
import org.apache.kafka.common.errors.TopicAuthorizationException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The six services with what the chart gives them, on a Kafka that has only the chart's topics and rights. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ChartStackTest {
    private static final String QUESTIONS = "acme.bi.questions";
    private static final Map<String, String> REVENUE = Map.of("question", "What is our revenue?");

    private final String apiKey = ApiKey.newSecret();
    private final Map<String, Map<String, String>> existing = new HashMap<>();

    @AutoClose
    private Host host;

    @AutoClose
    private StrictKafka kafka;

    @AutoClose
    private StubModel model;

    @AutoClose
    private Collector collector;

    private Chart chart;
    private Certificate criticsCertificate;

    @BeforeAll
    void install() throws Exception {
        host = new Host("chart");
        model = new StubModel();
        collector = new Collector();
        chart = render();
        criticsCertificate = Certificate.of("candor-critic", host.folder("certificates"));
        kafka = new StrictKafka(host, criticsCertificate);
        createWhatTheOperatorWould();
        for (JsonNode topic : chart.all("KafkaTopic")) {
            kafka.createTopic(topic);
        }
        for (JsonNode user : chart.all("KafkaUser")) {
            existing.put(user.at("/metadata/name").asText(), kafka.createAccount(user));
        }
        chart.all("Service")
                .forEach(service ->
                        host.port(service.at("/metadata/name").asText() + ":" + service.at("/spec/ports/0/port")));
        for (Party service : Party.services()) {
            host.start(chart.container(service, existing, host));
        }
        Party.services().forEach(service -> host.awaitReady("candor-" + service.id()));
    }

    @Test
    void aQuestionIsAnsweredAndLeavesATrailALogLineAndOneTrace() {
        gateway().body(REVENUE).post("/v1/questions").then().statusCode(401);
        Answer answer =
                Json.read(signedIn().body(REVENUE).post("/v1/questions?wait=60").asByteArray(), Answer.class);

        assertThat(answer.answer()).contains("$1,070.70");
        String hash = Digests.sha256(answer.runId().getBytes(UTF_8));
        String traceId = hash.substring(0, 32);
        await().atMost(Pipeline.PATIENCE).untilAsserted(() -> {
            assertThat(signedIn().get("/v1/runs/{id}/trail", answer.runId()).asString())
                    .contains("\"outcome\"");
            assertThat(host.log("candor-answerer").lines().filter(line -> line.startsWith("{") && line.endsWith("}")))
                    .map(line ->
                            Json.read(line, JsonNode.class).findPath("run_id").asText())
                    .contains(answer.runId());
            assertThat(collector.servicesIn(traceId)).isEqualTo(Party.services());
            assertThat(collector.hasSpan(traceId, hash.substring(48)))
                    .as("the root span")
                    .isTrue();
        });
    }

    @Test
    void aRepairNeedsNoRightThatTheChartLeavesOut() throws Exception {
        model.follow(call -> call.wantsPlan()
                ? plansSql("book")
                : drafts("SELECT COUNT(*) FROM book WHERE "
                        + (call.prompt().contains("unknown_column") ? "pages" : "leaves") + " > 100"));

        assertThat(asker("asker")
                        .ask(QUESTIONS, Map.of("question", "How many long books are there?"))
                        .rows())
                .containsExactly(List.of(3L));
    }

    @Test
    void anAskerWritesOnlyToItsOwnQuestions() throws Exception {
        assertThat(asker("asker-nordic").ask(QUESTIONS + ".nordic", REVENUE).answer())
                .contains("$")
                .doesNotContain("1,070.70");

        for (Route route : Route.all(List.of("nordic"))) {
            String topic = route.named("acme.bi");
            if (!topic.equals(QUESTIONS)) {
                assertThatThrownBy(() -> asker("asker").write(topic, "{}"))
                        .as(topic)
                        .hasCauseInstanceOf(TopicAuthorizationException.class);
            }
        }
    }

    @Test
    void kedaWatchesGroupsThatExist() throws Exception {
        List<String> watched = chart.all("ScaledObject").stream()
                .flatMap(scaler -> scaler.findValuesAsText("consumerGroup").stream())
                .toList();

        assertThat(kafka.admin().listGroups().all().get())
                .map(group -> group.groupId())
                .filteredOn(group -> !group.contains(".asker"))
                .containsExactlyInAnyOrderElementsOf(watched);
    }

    @Test
    void provisionCreatesTheSameTopicsAndRightsAsTheChart() throws Exception {
        Map<String, String> variables = Map.of(
                "CANDOR_KAFKA_BOOTSTRAP",
                "kafka:9092",
                "CANDOR_TOPIC_PREFIX",
                "other",
                "CANDOR_TENANTS",
                "{\"nordic\": {}}");
        host.runToItsEnd(
                new Container("provision", "tools", List.of("provision", "1", "User:other-"), variables, Map.of()));

        Chart other = render("--set=kafka.topicPrefix=other");
        List<String> expected = other.all("KafkaUser").stream()
                .flatMap(user -> StrictKafka.rightsOf(user).stream())
                .map(right -> right.toString().replace("User:candor-", "User:other-"))
                .toList();
        await().atMost(Pipeline.PATIENCE).untilAsserted(() -> {
            assertThat(kafka.admin().describeAcls(AclBindingFilter.ANY).values().get())
                    .map(AclBinding::toString)
                    .filteredOn(right -> right.contains("User:other-"))
                    .containsExactlyInAnyOrderElementsOf(expected);
            assertThat(kafka.admin().listTopics().names().get())
                    .containsAll(other.all("KafkaTopic").stream()
                            .map(topic -> topic.at("/spec/topicName").asText())
                            .toList());
        });
    }

    @Test
    void underMutualTlsAServiceSaysWhatItLacksAndStartsOnceItHasIt() throws Exception {
        Chart mutual = render("--set=kafka.authentication=tls,kafka.bootstrap=kafka:9094");
        List<AclBinding> rights = StrictKafka.rightsOf(mutual.one("KafkaUser", "candor-critic"));
        kafka.admin()
                .createAcls(rights.stream()
                        .filter(right -> !right.pattern().name().matches(".*(approvals|critic\\.)"))
                        .toList())
                .all()
                .get();
        kafka.admin().deleteTopics(List.of("acme.bi.answers.nordic")).all().get();
        existing.put(
                "candor-critic",
                Map.of("user.crt", criticsCertificate.certificate(), "user.key", criticsCertificate.key()));
        host.stop("candor-critic");
        host.start(mutual.container(Party.CRITIC, existing, host));

        host.awaitThat(
                "candor-critic",
                () -> host.log("candor-critic")
                        .contains(
                                "This account may not write the topic acme.bi.approvals. The topic acme.bi.answers.nordic does not exist."));
        host.awaitThat(
                "candor-critic",
                () -> host.log("candor-critic").contains("Not authorized to access group: acme.bi.critic.drafts"));
        assertThat(host.isReady("candor-critic")).isFalse();

        kafka.admin().createAcls(rights).all().get();
        kafka.createTopic(chart.one("KafkaTopic", "candor.answers.nordic"));
        host.awaitReady("candor-critic");
        assertThat(asker("asker").ask(QUESTIONS, REVENUE).answer()).contains("$1,070.70");
    }

    private Chart render(String... options) throws IOException, InterruptedException {
        Stream<String> own = Stream.of(
                Chart.EVERYTHING,
                "--set=model.url=" + model.url(),
                "--set=env.OTEL_EXPORTER_OTLP_ENDPOINT=" + collector.url());
        return Chart.render(Stream.concat(own, Stream.of(options)).toArray(String[]::new));
    }

    private void createWhatTheOperatorWould() throws SQLException, IOException {
        String evidence = TestDatabase.create(Dialect.POSTGRESQL, "SELECT 1").url();
        var key = new ApiKey("analyst", ApiKey.hashOf(apiKey), Map.of(), null);
        existing.put(
                "candor-keys",
                Map.of(
                        "pipeline-keys",
                        ApiKey.newSecret(),
                        "chain-key",
                        ApiKey.newSecret(),
                        "sink-token",
                        ApiKey.newSecret()));
        existing.put("candor-evidence", Map.of("url", evidence, "user", "postgres", "password", "unchecked"));
        existing.put("candor-sources", Bookshop.source("shop", Dialect.POSTGRESQL));
        existing.put("candor-model", Map.of("CANDOR_MODEL_KEY", "stub"));
        existing.put("candor-api-keys", Map.of("api-keys.yaml", KeyFile.lineFor(key)));
        existing.put("candor-contracts", Map.of("shop.yaml", Bookshop.contract("shop", Dialect.POSTGRESQL)));
        existing.put("kafka-ca", Map.of("ca.crt", kafka.authority()));
    }

    private Asker asker(String name) {
        return new Asker(kafka.connectionOf(existing.get("candor-" + name)), "acme.bi." + name);
    }

    private RequestSpecification gateway() {
        return RestAssured.given()
                .baseUri("http://" + host.address("candor-gateway:8080"))
                .contentType("application/json");
    }

    private RequestSpecification signedIn() {
        return gateway().header("Authorization", "Bearer " + apiKey);
    }
}
