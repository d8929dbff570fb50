package dev.candor.tests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Json;
import dev.candor.message.Party;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the chart renders, and whether Kubernetes accepts it. */
class ChartTest {
    @Test
    void helmFindsNothingToLint() throws Exception {
        assertThat(Tool.named("helm").output("lint", "--strict", Chart.FOLDER, Chart.LEAST, Chart.EVERYTHING))
                .contains("0 chart(s) failed");
    }

    @ParameterizedTest
    @CsvSource({"SCRAM-SHA-512, scram_sha512", "PLAIN, plaintext"})
    void kedaUsesTheServicesOwnMechanism(String mechanism, String expected) throws Exception {
        Chart chart = Chart.render("--set=keda.enabled=true", "--set=kafka.properties.sasl\\.mechanism=" + mechanism);

        assertThat(chart.all("ConfigMap").stream().flatMap(map -> map.findValuesAsText("sasl").stream()))
                .containsOnly(expected);
    }

    @Test
    void kubernetesAdmitsItUnderTheRestrictedLevel() throws Exception {
        // The other operators' kinds are left out, since only those operators can define them.
        Chart chart = Chart.render(
                Chart.EVERYTHING,
                "--set=strimzi.enabled=false,keda.enabled=false",
                "--set=monitoring.rules.enabled=false,monitoring.serviceMonitor.enabled=false",
                "--set=model.embeddingsVolume.persistentVolumeClaim.claimName=embeddings",
                "--set=contracts.volume.persistentVolumeClaim.claimName=contracts");
        try (var kubernetes = new ControlPlane()) {
            kubernetes.start();
            kubernetes.create(Documents.parse("""
                    apiVersion: v1
                    kind: Namespace
                    metadata: {name: data, labels: {pod-security.kubernetes.io/enforce: restricted}}
                    """).get(0)).then().statusCode(201);
            List<JsonNode> pods =
                    chart.all("Deployment").stream().map(ChartTest::podOf).toList();
            assertThat(pods).hasSize(6);
            for (JsonNode resource :
                    Stream.concat(chart.resources().stream(), pods.stream()).toList()) {
                var response = kubernetes.create(resource);
                assertThat(response.statusCode()).as(response.asString()).isEqualTo(201);
                assertThat(response.header("Warning")).isNull();
            }

            JsonNode lax = pods.get(0).deepCopy();
            lax.withObject("/metadata").put("name", "lax");
            lax.withObject("/spec").remove("securityContext");
            assertThat(kubernetes.create(lax).asString()).contains("violates PodSecurity");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PLANNER       | keys/pipeline-keys model planner
            AUTHOR        | keys/pipeline-keys model author
            CRITIC        | keys/pipeline-keys critic
            ANSWERER      | keys/pipeline-keys sources answerer
            EVIDENCE_SINK | keys/pipeline-keys keys/chain-key keys/sink-token evidence/url evidence/user evidence/password evidence-sink
            GATEWAY       | keys/pipeline-keys keys/sink-token oidc/client-secret api-keys gateway
            """)
    void aServiceGetsOnlyItsOwnSecrets(Party service, String expected) throws Exception {
        Chart chart = Chart.render("--set=secrets.model=candor-model,secrets.oidc=candor-oidc");
        JsonNode pod = chart.pod(service);

        List<String> given = new ArrayList<>(pod.findValuesAsText("secretName"));
        pod.findValues("secretRef").forEach(whole -> given.add(whole.get("name").asText()));
        pod.findValues("secretKeyRef")
                .forEach(key -> given.add(
                        key.get("name").asText() + "/" + key.get("key").asText()));
        assertThat(given).map(name -> name.replace("candor-", "")).containsExactlyInAnyOrder(expected.split(" "));
        assertThat(chart.all("Secret")).isEmpty();
        assertThat(pod.findValues("subPath"))
                .as("mounts that never see a change")
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kafka.bootstrap=                                          | kafka.bootstrap
            secrets.apiKeys=                                          | identity.oidc.issuer
            kafka.authentication=plain                                | authentication
            kafka.authentication=tls,kafka.tls.enabled=false          | kafka.tls.enabled
            services.critik.replicas=1                                | critik
            ingress.enabled=true                                      | host
            model.name=gpt-4.1                                        | name
            tenants.Big_Co.country=Peru                               | Big_Co
            """)
    void aBadValueIsNamed(String setting, String named) throws Exception {
        Tool.Result result = Tool.named("helm").run(Map.of(), Chart.arguments("--set=" + setting));

        assertThat(result.exit()).isNotZero();
        assertThat(result.err()).contains(named);
    }

    @Test
    void aServicesOwnValuesWinEvenWhenTheyAreZero() throws Exception {
        Chart chart = Chart.render("--set=services.critic.replicas=0,services.critic.resources.requests.cpu=2");

        assertThat(chart.one("Deployment", "candor-critic").at("/spec/replicas").asText())
                .isEqualTo("0");
        assertThat(chart.one("Deployment", "candor-author").at("/spec/replicas").asText())
                .isEqualTo("2");
        assertThat(Documents.textsByName(chart.pod(Party.CRITIC).at("/containers/0/resources/requests")))
                .isEqualTo(Map.of("cpu", "2", "memory", "768Mi"));
    }

    @Test
    void rulesAndDashboardsPointAtTheirOwnRelease() throws Exception {
        Chart chart = Chart.render(Chart.EVERYTHING);

        assertThat(chart.one("PrometheusRule", "candor").findValuesAsText("expr"))
                .isNotEmpty()
                .allMatch(rule -> rule.contains("namespace=\"data\"") && !rule.contains("namespace=~"));
        String refusals = chart.one("ConfigMap", "candor-dashboards")
                .at("/data/candor-refusals.json")
                .asText();
        assertThat(Json.read(refusals, JsonNode.class).findValuesAsText("query"))
                .contains("https://candor.example.com");
    }

    private static JsonNode podOf(JsonNode deployment) {
        ObjectNode pod = deployment.at("/spec/template").deepCopy();
        pod.withObject("/metadata").put("namespace", "data").set("name", deployment.at("/metadata/name"));
        return pod.put("apiVersion", "v1").put("kind", "Pod");
    }
}
