package dev.candor.sink.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.candor.sink.SinkSettings;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.security.MessageDigest;
import java.util.Optional;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Lets in the holder of the sink's token, which is the gateway, and nobody else. */
@Startup
@Singleton
final class TokenCheck {
    private final byte[] expected;

    TokenCheck(SinkSettings settings) {
        expected = ("Bearer " + settings.sinkToken().strip()).getBytes(UTF_8);
    }

    @ServerRequestFilter(preMatching = true)
    Optional<Response> check(HttpHeaders headers) {
        String presented = requireNonNullElse(headers.getHeaderString(HttpHeaders.AUTHORIZATION), "");
        if (MessageDigest.isEqual(presented.getBytes(UTF_8), expected)) {
            return Optional.empty();
        }
        return Optional.of(
                Problems.response(Response.Status.UNAUTHORIZED, "Send CANDOR_SINK_TOKEN as a bearer token."));
    }
}
