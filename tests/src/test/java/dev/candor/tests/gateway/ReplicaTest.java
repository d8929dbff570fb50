package dev.candor.tests.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.matchesPattern;

import dev.candor.contract.Dialect;
import dev.candor.message.Answer;
import dev.candor.stack.Part;
import dev.candor.tests.Bookshop;
import dev.candor.tests.Pipeline;
import dev.candor.tests.Replica;
import dev.candor.tests.Topics;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Doors.Resolver.class)
class ReplicaTest {
    private final Doors doors;

    ReplicaTest(Doors doors) {
        this.doors = doors;
    }

    @Test
    void aLaterReplicaServesEarlierRunsAndLimitsEachCaller() throws IOException {
        Answer earlier = doors.ask("brazil", Doors.BY_COUNTRY);
        String token = doors.provider().token("brazil");

        try (var replica = gateway(withOidc("CANDOR_RATE_LIMIT", "1"))) {
            String run = "/v1/runs/" + earlier.runId() + "?wait=60";
            assertThat(Doors.answerIn(replica.http().auth().oauth2(token).get(run)))
                    .isEqualTo(earlier);

            replica.http()
                    .auth()
                    .oauth2(token)
                    .get(run)
                    .then()
                    .statusCode(429)
                    .header("Retry-After", matchesPattern("\\d+"));
            replica.http()
                    .auth()
                    .oauth2(doors.provider().token("germany"))
                    .get(run)
                    .then()
                    .statusCode(404);
        }
    }

    @Test
    void answersNeedNoSinkOnAnyReplica() throws IOException {
        String token = doors.provider().token("brazil");

        // This sink takes connections and never answers.
        try (var sink = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
                var replica = gateway(withOidc("CANDOR_SINK_URL", "http://127.0.0.1:" + sink.getLocalPort()))) {
            Answer own = Doors.answerIn(
                    replica.http().auth().oauth2(token).body(Doors.BY_COUNTRY).post("/v1/questions"));
            Answer anothers = doors.ask("brazil", Doors.BY_COUNTRY);

            assertThat(Doors.answerIn(
                            replica.http().auth().oauth2(token).get("/v1/runs/{id}?wait=60", anothers.runId())))
                    .isEqualTo(anothers);
            assertThat(own.rows()).isNotEmpty().isEqualTo(anothers.rows());
        }
    }

    @Test
    void withNoIdentityTheLocalUserIsServedFromThisMachineAlone() throws Exception {
        try (var local = gateway(Map.of());
                Topics topics = doors.pipeline().topics()) {
            topics.send(
                    "candor.questions", "{\"question\": \"Seats\", \"correlation_id\": \"public\"}".getBytes(UTF_8));
            String publicRun =
                    "/v1/runs/" + topics.answerTo("candor.answers", "public").runId();
            String managersRun =
                    "/v1/runs/" + doors.ask("brazil", Doors.BY_COUNTRY).runId();

            local.http().get("/v1/me").then().body("auditor", equalTo(true));
            await().atMost(Pipeline.PATIENCE)
                    .until(() -> local.http().get(publicRun).statusCode() == 200);
            doors.as("auditor").get(publicRun).then().statusCode(404);
            local.http().get(managersRun).then().statusCode(404);
            local.http().header("Host", "rebound.example").get("/v1/me").then().statusCode(403);
            for (String door : List.of("/v1/questions", "/mcp")) {
                local.http()
                        .header("Origin", "http://localhost:1")
                        .body("Seats")
                        .post(door)
                        .then()
                        .statusCode(403);
            }
        }
    }

    @Test
    void withNoIdentityItWillNotStartOnAnotherAddress() throws Exception {
        try (var exposed = gateway(Map.of("QUARKUS_HTTP_HOST", "0.0.0.0"))) {
            await().atMost(Pipeline.PATIENCE).until(() -> !exposed.process().isAlive());

            assertThat(exposed.process().exitValue()).isNotZero();
            assertThat(exposed.log()).content().contains("serves loopback only").doesNotContain("Listening");
        }
    }

    private Replica gateway(Map<String, String> settings) throws IOException {
        Path folder = Pipeline.scratch("replica-contracts");
        Files.writeString(folder.resolve("bookshop.yaml"), Bookshop.contract("bookshop", Dialect.SQLITE));
        Map<String, String> variables = new HashMap<>(settings);
        variables.put("CANDOR_CONTRACTS", folder.toString());
        return Replica.start(doors.pipeline(), Part.GATEWAY, variables);
    }

    private Map<String, String> withOidc(String name, String value) {
        return Map.of(
                "CANDOR_OIDC_ISSUER",
                doors.provider().issuer(),
                "CANDOR_OIDC_AUDIENCE",
                IdentityProvider.AUDIENCE,
                name,
                value);
    }
}
