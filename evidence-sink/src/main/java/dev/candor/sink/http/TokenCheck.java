package dev.candor.sink.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.candor.sink.SinkSettings;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.security.MessageDigest;
import java.util.Optional;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Lets in the holder of the sink's token, which is the gateway, and nobody else. */
@Singleton
final class TokenCheck {
    /** Filters are made before Quarkus has read the environment, so the settings are fetched later. */
    private final Provider<SinkSettings> settings;

    TokenCheck(Provider<SinkSettings> settings) {
        this.settings = settings;
    }

    @ServerRequestFilter(preMatching = true)
    Optional<Response> check(HttpHeaders headers) {
        byte[] expected = ("Bearer " + settings.get().sinkToken().strip()).getBytes(UTF_8);
        String presented = requireNonNullElse(headers.getHeaderString(HttpHeaders.AUTHORIZATION), "");
        if (MessageDigest.isEqual(presented.getBytes(UTF_8), expected)) {
            return Optional.empty();
        }
        return Optional.of(
                Problems.response(Response.Status.UNAUTHORIZED, "Send CANDOR_SINK_TOKEN as a bearer token."));
    }
}
