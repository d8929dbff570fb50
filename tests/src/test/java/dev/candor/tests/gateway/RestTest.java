package dev.candor.tests.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.greaterThan;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.candor.message.Answer;
import dev.candor.message.Basis;
import dev.candor.message.Json;
import io.modelcontextprotocol.json.schema.jackson2.DefaultJsonSchemaValidator;
import io.restassured.response.Response;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Doors.Resolver.class)
class RestTest {
    private final Doors doors;

    RestTest(Doors doors) {
        this.doors = doors;
    }

    @Test
    void aSlowRunIs202UntilItEndsAndItsStepsAreStreamed() throws Exception {
        var release = new CountDownLatch(1);
        doors.modelDrafts("SELECT MAX(name) AS last_name FROM account", release);
        Response accepted = doors.as("analyst").body("Which name sorts last?").post("/v1/questions?wait=0.1");
        String run = accepted.then().statusCode(202).extract().header("Location");
        doors.as("analyst").get(run).then().statusCode(202).body("run_id", equalTo(accepted.path("run_id")));

        var stream = doors.pipeline().url().resolve(run + "/events").toURL().openConnection();
        stream.setRequestProperty("Authorization", "Bearer " + doors.provider().token("analyst"));
        List<String> lines = new ArrayList<>();
        try (var events = new BufferedReader(new InputStreamReader(stream.getInputStream(), UTF_8))) {
            events.lines().forEach(line -> {
                lines.add(line);
                if (line.contains("\"plan\"")) {
                    release.countDown();
                }
            });
        }

        Answer answer = Doors.answerIn(doors.as("analyst").get(run));
        assertThat(answer.basis()).isEqualTo(Basis.GENERATED_SQL);
        assertThat(lines.stream().filter(line -> line.startsWith("data:"))).doesNotHaveDuplicates();
        assertThat(String.join("\n", lines))
                .containsSubsequence(
                        "run_opened", "plan", "draft", "verdict", "dispatch", "event:answer", Json.text(answer));
    }

    @Test
    void noCellOfAnExportIsAFormula() {
        String runId = doors.ask("analyst", """
                {"sql": "SELECT '=1+1' AS \\"@sum\\", -2 AS n, 'a,\\"é\\"' AS t FROM plan WHERE id = 1"}""").runId();

        doors.as("analyst")
                .get("/v1/runs/{id}/rows.csv", runId)
                .then()
                .contentType("text/csv")
                .body(equalTo("'@sum,n,t\r\n'=1+1,-2,\"a,\"\"é\"\"\"\r\n"));
    }

    @Test
    void aBodyThatIsNoQuestionIsAFailedAnswer() {
        for (byte[] body : List.of(new byte[0], "{oops".getBytes(UTF_8), new byte[] {-1, -2}, new byte[70_000])) {
            Answer answer = Doors.answerIn(doors.as("analyst").body(body).post("/v1/questions"));
            assertThat(answer.reasonCode()).contains("invalid_question");
        }
        doors.as("analyst")
                .body(new byte[2_000_000])
                .post("/v1/questions")
                .then()
                .statusCode(413)
                .contentType("application/problem+json");
    }

    @ParameterizedTest
    @CsvSource({
        "/v1/runs/00000000000000000000000000000000?wait=soon, 400, number of seconds",
        "/v1/runs/abc, 404, 32 hexadecimal",
        "/v1/questions, 405, openapi",
        "/v1/nothing, 404, openapi",
        "/v1/trails?staus=refused, 400, Did you mean `status`",
        "/v1/trails?status=refuse, 400, refused",
        "/v1/trails/export?from=yesterday, 400, from must be a date",
        "/v1/contracts/demo/metrics/revenu, 404, Did you mean `revenue`"
    })
    void aMistakeIsAProblemThatNamesIt(String path, int status, String detail) {
        doors.as("auditor")
                .get(path)
                .then()
                .statusCode(status)
                .contentType("application/problem+json")
                .body("detail", containsString(detail));
    }

    @Test
    void anAuditorExportsAndVerifiesTrails() {
        String runId = doors.ask("auditor", Doors.BY_COUNTRY).runId();
        List<String> hashes =
                doors.as("auditor").get("/v1/runs/{id}/trail", runId).path("entries.hash");

        String export = doors.as("auditor")
                .get("/v1/trails/export")
                .then()
                .contentType("application/jsonl")
                .extract()
                .asString();

        assertThat(export.lines()
                        .map(line ->
                                Json.read(line, JsonNode.class).path("hash").asText()))
                .containsAll(hashes);
        doors.as("auditor")
                .post("/v1/trails/verification")
                .then()
                .body("runs", greaterThan(0))
                .body("problems", empty());
    }

    @Test
    void everyExampleIsAnsweredWithNoModel() {
        List<String> examples = doors.as("brazil").get("/v1/contracts").path("contracts[0].examples");

        assertThat(examples).hasSize(6).allSatisfy(example -> {
            Answer answer = doors.ask("brazil", example);
            assertThat(answer.status()).as(example).isEqualTo(Answer.Status.ANSWERED);
            assertThat(answer.basis()).isIn(Basis.METRIC, Basis.VERIFIED_QUERY);
        });
    }

    @Test
    @SuppressWarnings("unchecked") // The validator takes its schema as a map.
    void everyOperationAnswersAsTheOpenApiDocumentSays() throws IOException {
        JsonNode api = new YAMLMapper()
                .readTree(doors.pipeline().http().get("/openapi.yaml").asByteArray());
        String runId = doors.ask("auditor", Doors.BY_COUNTRY).runId();
        var values =
                Map.of("run_id", runId, "contract", "demo", "table", "invoice", "metric", "arr", "dimension", "plan");

        assertThat(api.path("paths").properties()).isNotEmpty().allSatisfy(path -> {
            String method = path.getValue().fieldNames().next();
            String url =
                    Pattern.compile("\\{(\\w+)}").matcher(path.getKey()).replaceAll(name -> values.get(name.group(1)));
            Response response = doors.as("auditor")
                    .body(method.equals("post") ? Doors.BY_COUNTRY : "")
                    .request(method, url);
            JsonNode content = path.getValue().at("/" + method + "/responses/200/content");
            response.then()
                    .statusCode(200)
                    .contentType(containsString(content.fieldNames().next()));
            if (content.at("/application~1json/schema") instanceof ObjectNode schema) {
                Map<String, Object> whole =
                        Json.MAPPER.convertValue(schema.deepCopy().set("components", api.get("components")), Map.class);
                assertThat(new DefaultJsonSchemaValidator()
                                .validate(whole, response.asString())
                                .errorMessage())
                        .as(url)
                        .isNull();
            }
        });
    }
}
