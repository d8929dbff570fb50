package dev.candor.tests.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Json;
import io.restassured.RestAssured;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** A real kube-apiserver and etcd. With no controllers or nodes, it admits and stores, and runs nothing. */
final class ControlPlane implements AutoCloseable {
    private final Host host = new Host("kubernetes");
    private final String token = UUID.randomUUID().toString();

    ControlPlane() throws IOException {}

    void start() throws IOException, GeneralSecurityException {
        Tool apiServer = Tool.named("kube-apiserver");
        Path files = host.folder("files");
        String clients = "http://" + host.address("etcd:2379");
        String peers = "http://" + host.address("etcd:2380");
        host.start(
                "etcd",
                Tool.named("etcd")
                        .command(
                                "--data-dir=" + files.resolve("etcd"),
                                "--listen-client-urls=" + clients,
                                "--advertise-client-urls=" + clients,
                                "--listen-peer-urls=" + peers,
                                "--initial-advertise-peer-urls=" + peers,
                                "--initial-cluster=default=" + peers),
                Map.of());
        byte[] signingKey = KeyPairGenerator.getInstance("RSA")
                .generateKeyPair()
                .getPrivate()
                .getEncoded();
        Path key = Files.writeString(files.resolve("accounts.key"), Certificate.pem("PRIVATE KEY", signingKey));
        Path tokens = Files.writeString(files.resolve("tokens.csv"), token + ",operator,1,system:masters\n");
        host.start(
                "api",
                apiServer.command(
                        "--etcd-servers=" + clients,
                        "--bind-address=127.0.0.1",
                        "--advertise-address=127.0.0.1",
                        "--endpoint-reconciler-type=none",
                        "--secure-port=" + host.port("api:6443"),
                        "--cert-dir=" + files,
                        "--token-auth-file=" + tokens,
                        "--service-cluster-ip-range=10.96.0.0/24",
                        "--service-account-issuer=candor-test",
                        "--service-account-key-file=" + key,
                        "--service-account-signing-key-file=" + key),
                Map.of());
        host.awaitThat("api", this::isReady);
    }

    /** Creates the resource, refusing any field that its kind does not have. */
    Response create(JsonNode resource) {
        String version = resource.get("apiVersion").asText();
        String kind = resource.get("kind").asText().toLowerCase(Locale.ROOT);
        String plural = kind.endsWith("s") ? kind + "es" : kind.replaceFirst("y$", "ie") + "s";
        String namespace = resource.at("/metadata/namespace").asText();
        return request()
                .contentType("application/json")
                .queryParam("fieldValidation", "Strict")
                .body(Json.bytes(resource))
                .post((version.contains("/") ? "/apis/" : "/api/") + version
                        + (namespace.isEmpty() ? "" : "/namespaces/" + namespace) + "/" + plural);
    }

    @Override
    public void close() {
        host.close();
    }

    private boolean isReady() throws IOException {
        return host.log("api").contains("Serving securely")
                && request().get("/readyz").statusCode() == 200;
    }

    /** The server is this test's own, with a certificate that it has just made for itself. */
    private RequestSpecification request() {
        return RestAssured.given()
                .relaxedHTTPSValidation("TLS")
                .baseUri("https://" + host.address("api:6443"))
                .header("Authorization", "Bearer " + token);
    }
}
