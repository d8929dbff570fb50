package dev.candor.tests.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.candor.message.Json;
import dev.candor.text.Digests;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.security.Key;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jose4j.jwk.JsonWebKeySet;
import org.jose4j.jwk.RsaJsonWebKey;
import org.jose4j.jwk.RsaJwkGenerator;
import org.jose4j.jws.JsonWebSignature;
import org.jose4j.lang.JoseException;

/** An OpenID provider on loopback: discovery, keys, a sign-in page, and the code flow with PKCE. */
final class IdentityProvider implements AutoCloseable {
    static final String AUDIENCE = "candor-api";
    static final String CLIENT = "candor-page";

    private static final Map<String, Map<String, Object>> USERS = Map.of(
            "brazil", Map.of("groups", List.of("country-managers"), "country", "Brazil"),
            "germany", Map.of("groups", List.of("country-managers"), "country", "Germany"),
            "stateless", Map.of("groups", List.of("country-managers")),
            "analyst", Map.of(),
            "auditor", Map.of("groups", List.of("auditor")));

    private record Grant(String user, Map<String, String> request) {}

    private final RsaJsonWebKey key = RsaJwkGenerator.generateJwk(2048);
    private final Map<String, Grant> grants = new ConcurrentHashMap<>();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    IdentityProvider() throws IOException, JoseException {
        key.setKeyId("only");
        server.createContext(
                "/.well-known/openid-configuration", exchange -> reply(exchange, "application/json", discovery()));
        server.createContext("/keys", exchange -> reply(exchange, "application/json", new JsonWebKeySet(key).toJson()));
        server.createContext("/authorize", this::authorize);
        server.createContext("/token", this::redeem);
        server.start();
    }

    String issuer() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    String token(String user) {
        return token(user, Map.of());
    }

    String token(String user, Map<String, Object> changes) {
        return sign(claims(user, changes), key.getPrivateKey());
    }

    String unsignedToken(String user) {
        return encoded("{\"alg\":\"none\"}".getBytes(UTF_8)) + "."
                + encoded(claims(user, Map.of()).getBytes(UTF_8)) + ".";
    }

    String tokenSignedByAnother(String user) throws JoseException {
        return sign(claims(user, Map.of()), RsaJwkGenerator.generateJwk(2048).getPrivateKey());
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private String discovery() {
        return Json.text(Map.of(
                "issuer", issuer(),
                "jwks_uri", issuer() + "/keys",
                "authorization_endpoint", issuer() + "/authorize",
                "token_endpoint", issuer() + "/token"));
    }

    private void authorize(HttpExchange exchange) throws IOException {
        if (exchange.getRequestMethod().equals("GET")) {
            reply(
                    exchange,
                    "text/html",
                    "<form method=post><label>User <input name=user></label><button>Continue</button></form>");
            return;
        }
        Map<String, String> request = fields(exchange.getRequestURI().getRawQuery());
        String code = UUID.randomUUID().toString();
        grants.put(code, new Grant(form(exchange).get("user"), request));
        String state = URLEncoder.encode(request.get("state"), UTF_8);
        exchange.getResponseHeaders()
                .set("Location", request.get("redirect_uri") + "?code=" + code + "&state=" + state);
        exchange.sendResponseHeaders(302, -1);
        exchange.close();
    }

    private void redeem(HttpExchange exchange) throws IOException {
        Map<String, String> form = form(exchange);
        Grant grant = grants.remove(form.get("code"));
        String proof = encoded(
                HexFormat.of().parseHex(Digests.sha256(form.get("code_verifier").getBytes(UTF_8))));
        assertThat(proof).isEqualTo(grant.request().get("code_challenge"));
        String idToken = token(
                grant.user(), Map.of("aud", CLIENT, "nonce", grant.request().get("nonce")));
        var tokens = Map.of("token_type", "Bearer", "access_token", token(grant.user()), "id_token", idToken);
        reply(exchange, "application/json", Json.text(tokens));
    }

    private String claims(String user, Map<String, Object> changes) {
        long now = Instant.now().getEpochSecond();
        Map<String, Object> claims = new HashMap<>(USERS.get(user));
        claims.putAll(Map.of("iss", issuer(), "sub", user, "aud", AUDIENCE, "iat", now, "exp", now + 3600));
        claims.putAll(changes);
        return Json.text(claims);
    }

    private String sign(String claims, Key privateKey) {
        var signature = new JsonWebSignature();
        signature.setAlgorithmHeaderValue("RS256");
        signature.setKeyIdHeaderValue(key.getKeyId());
        signature.setKey(privateKey);
        signature.setPayload(claims);
        try {
            return signature.getCompactSerialization();
        } catch (JoseException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Map<String, String> form(HttpExchange exchange) throws IOException {
        return fields(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
    }

    private static Map<String, String> fields(String query) {
        return Stream.of(query.split("&", -1))
                .map(field -> field.split("=", 2))
                .collect(Collectors.toMap(field -> field[0], field -> URLDecoder.decode(field[1], UTF_8)));
    }

    private static String encoded(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }

    private static void reply(HttpExchange exchange, String type, String body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }
}
