package dev.candor.tests.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.everyItem;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;

import dev.candor.identity.ApiKey;
import dev.candor.message.Answer;
import dev.candor.tests.Pipeline;
import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Doors.Resolver.class)
class IdentityTest {
    private final Doors doors;

    IdentityTest(Doors doors) {
        this.doors = doors;
    }

    @Test
    void twoManagersGetTheirOwnRowsOfOneQuestion() {
        Answer whole = doors.ask("analyst", Doors.BY_COUNTRY);

        for (String country : List.of("Brazil", "Germany")) {
            List<Object> row = whole.rows().stream()
                    .filter(each -> each.contains(country))
                    .findFirst()
                    .orElseThrow();
            assertThat(doors.ask(country.toLowerCase(Locale.ROOT), Doors.BY_COUNTRY)
                            .rows())
                    .containsExactly(row);
        }
    }

    @Test
    void aRunIsItsCallersAloneAndItsTrailTheAuditorsToo() {
        String run = "/v1/runs/" + doors.ask("brazil", Doors.BY_COUNTRY).runId();

        for (String part : List.of("/trail", "", "/rows.csv", "/events")) {
            doors.as("brazil").get(run + part).then().statusCode(200);
            doors.as("germany")
                    .get(run + part)
                    .then()
                    .statusCode(404)
                    .body("detail", equalTo("You have no run with this id."));
            doors.as("auditor").get(run + part).then().statusCode(part.equals("/trail") ? 200 : 404);
        }
    }

    @Test
    void aCallerSearchesOnlyTheirOwnRuns() {
        String runId = doors.ask("germany", Doors.BY_COUNTRY).runId();
        doors.ask("analyst", Doors.BY_COUNTRY);

        doors.as("germany").get("/v1/runs/{id}/trail", runId).then().body("entries.type", hasItem("outcome"));
        doors.as("germany")
                .get("/v1/trails")
                .then()
                .body("runs.run_id", hasItem(runId))
                .body("runs.caller", everyItem(equalTo("user:germany")));
        doors.as("brazil").get("/v1/trails?caller=user:germany").then().body("runs", empty());
        doors.as("auditor").get("/v1/trails?caller=user:germany").then().body("runs.run_id", hasItem(runId));
        for (String path : List.of("/v1/gaps", "/v1/dead-letters", "/v1/trails/export", "/v1/trails?column=a.b")) {
            doors.as("germany").get(path).then().statusCode(403);
        }
        doors.as("germany").post("/v1/trails/verification").then().statusCode(403);
    }

    @Test
    void theSqlThatRanForANarrowRoleIsForAuditors() {
        String trail = "/v1/runs/" + doors.ask("brazil", Doors.BY_COUNTRY).runId() + "/trail";
        String dispatch = "entries.find { it.type == 'dispatch' }";

        doors.as("auditor").get(trail).then().body(dispatch + ".params", hasItem("Brazil"));
        doors.as("brazil")
                .get(trail)
                .then()
                .body(dispatch + ".redacted", equalTo(true))
                .body(dispatch + ".sql", equalTo(null));
    }

    @Test
    void theCatalogueFollowsTheRole() {
        String values = "/v1/contracts/demo/dimensions/country/values";

        doors.as("analyst").get("/v1/contracts/demo/tables").then().body("tables.name", hasItem("stg_product_usage"));
        doors.as("brazil").get("/v1/contracts/demo/tables").then().body(not(containsString("stg_product_usage")));
        doors.as("analyst").get(values + "?contains=GERM").then().body("values", contains("Germany"));
        doors.as("brazil").get(values).then().body("values", contains("Brazil")).body("complete", equalTo(true));
        doors.as("brazil").get(values + "?contains=GERM").then().body("values", empty());
    }

    @Test
    void aMissingClaimForbids() {
        assertThat(doors.ask("stateless", Doors.BY_COUNTRY).reasonCode()).contains("forbidden");
    }

    @Test
    void aBadTokenGets401() throws Exception {
        IdentityProvider provider = doors.provider();
        long past = Instant.now().getEpochSecond() - 600;
        List<String> tokens = List.of(
                provider.token("analyst", Map.of("iat", past - 60, "exp", past)),
                provider.unsignedToken("analyst"),
                provider.tokenSignedByAnother("analyst"),
                provider.token("analyst", Map.of("aud", "another-service")),
                provider.token("analyst", Map.of("aud", IdentityProvider.CLIENT)),
                provider.token("analyst", Map.of("iss", "another-issuer")),
                provider.token("analyst", Map.of("sub", "")),
                ApiKey.newSecret(),
                "nonsense");

        for (String token : tokens) {
            doors.bearing(token)
                    .body(Doors.BY_COUNTRY)
                    .post("/v1/questions")
                    .then()
                    .statusCode(401)
                    .contentType("application/problem+json");
        }
    }

    @Test
    void withNoCredentialOnlyProbesAndThePageAnswer() {
        for (String path : List.of("/v1/contracts", "/mcp", "/q/../v1/me", "/assets/../v1/me", "/v1;a=b/me")) {
            doors.pipeline().http().urlEncodingEnabled(false).get(path).then().statusCode(401);
        }
        for (String path : List.of("/", "/openapi.yaml", "/q/health/ready", "/q/metrics")) {
            doors.pipeline().http().get(path).then().statusCode(200);
        }
    }

    @Test
    void anMcpClientIsToldWhereToGetAToken() {
        String metadata = "/.well-known/oauth-protected-resource/mcp";

        doors.pipeline()
                .http()
                .post("/mcp")
                .then()
                .statusCode(401)
                .header(
                        "WWW-Authenticate",
                        "Bearer resource_metadata=\"" + doors.pipeline().url() + metadata + "\"");
        doors.pipeline()
                .http()
                .get(metadata)
                .then()
                .body("resource", equalTo(doors.pipeline().url() + "/mcp"))
                .body("authorization_servers", contains(doors.provider().issuer()));
    }

    @Test
    void aKeyCarriesItsClaimsUntilItsLineIsDeleted() throws Exception {
        String before = Files.readString(doors.keys());
        String key = doors.pipeline()
                .candor(
                        "key",
                        "create",
                        "bot",
                        "--file",
                        doors.keys().toString(),
                        "--claim",
                        "groups=country-managers",
                        "--claim",
                        "country=Japan")
                .out()
                .strip();

        await().atMost(Pipeline.PATIENCE)
                .until(() -> doors.bearing(key).get("/v1/me").statusCode() == 200);
        doors.bearing(key)
                .body(Doors.BY_COUNTRY)
                .post("/v1/questions")
                .then()
                .body("rows.collect { it[0] }", contains("Japan"));

        Files.writeString(doors.keys(), before);
        await().atMost(Pipeline.PATIENCE)
                .until(() -> doors.bearing(key).get("/v1/me").statusCode() == 401);
    }
}
