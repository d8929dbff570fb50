package dev.candor.gateway.identity;

import dev.candor.gateway.GatewaySettings;
import dev.candor.gateway.Problem;
import dev.candor.gateway.identity.Visitor.Credential;
import io.quarkus.runtime.configuration.MemorySize;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Every request passes here before any door sees it. A path that is not listed as open needs a credential. */
@Singleton
final class Gate {
    private static final Logger LOG = Logger.getLogger(Gate.class);

    /** After Quarkus has set up its authentication, and before its authorization. */
    private static final int PRIORITY = 150;

    private static final int USUAL_RATE_LIMIT = 1200;
    private static final String PROBES = "/q/";
    private static final Pattern OPEN =
            Pattern.compile("/(index\\.html|openapi\\.yaml|(assets|webjars|auth|\\.well-known)/.*)?");

    /** Inline styles are how ECharts lays out its tooltips. */
    private static final String CONTENT_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; "
            + "base-uri 'none'; object-src 'none'; form-action 'self'; frame-ancestors 'none'";

    private final GatewaySettings settings;
    private final Credentials credentials;
    private final RateLimit rateLimit;
    private final long longestBody;

    Gate(
            GatewaySettings settings,
            Credentials credentials,
            @ConfigProperty(name = "quarkus.http.host") String host,
            @ConfigProperty(name = "quarkus.http.limits.max-body-size") MemorySize longestBody) {
        if (!settings.hasIdentity() && !Origins.isLoopback(host)) {
            throw new IllegalArgumentException(
                    "With no identity configured, the gateway serves loopback only. To serve " + host
                            + ", set CANDOR_API_KEYS or CANDOR_OIDC_ISSUER.");
        }
        int perMinute = settings.rateLimit().orElse(settings.hasIdentity() ? USUAL_RATE_LIMIT : 0);
        if (perMinute < 0) {
            throw new IllegalArgumentException("CANDOR_RATE_LIMIT must be requests a minute, or 0 for no limit.");
        }
        this.settings = settings;
        this.credentials = credentials;
        this.rateLimit = new RateLimit(perMinute, System.nanoTime());
        this.longestBody = longestBody.asLongValue();
    }

    void install(@Observes Filters filters) {
        filters.register(this::receive, PRIORITY);
    }

    private void receive(RoutingContext request) {
        String path = request.normalizedPath();
        request.response()
                .putHeader("Content-Security-Policy", CONTENT_POLICY)
                .putHeader("X-Content-Type-Options", "nosniff")
                .putHeader("Cache-Control", "no-store");
        if (path.startsWith(PROBES)) {
            request.next();
        } else if (!settings.hasIdentity() && !Origins.addressedToLoopback(request.request())) {
            refuse(request, Problem.forbidden("With no identity configured, address the gateway as localhost."));
        } else if (OPEN.matcher(path).matches()) {
            request.next();
        } else if (settings.hasIdentity()) {
            credentials
                    .identify(request)
                    .subscribe()
                    .with(visitor -> admit(request, visitor), failure -> refuse(request, asProblem(failure)));
        } else {
            admit(request, Visitor.LOCAL);
        }
    }

    private void admit(RoutingContext request, Visitor visitor) {
        boolean ambient = visitor.credential() == Credential.NONE || visitor.credential() == Credential.SESSION;
        if (ambient && Origins.isCrossSite(request.request())) {
            refuse(request, Problem.forbidden("Another site may not call this gateway in your name."));
            return;
        }
        if (declaredLength(request.request()) > longestBody) {
            refuse(request, new Problem(413, "The request is far longer than a question's limit of 64 KB."));
            return;
        }
        Optional<Duration> pause = rateLimit.admit(visitor.caller().id(), System.nanoTime());
        if (pause.isPresent()) {
            long seconds = pause.get().toSeconds() + 1;
            request.response().putHeader("Retry-After", Long.toString(seconds));
            refuse(request, new Problem(429, "You are over your rate limit. Try again in " + seconds + " s."));
            return;
        }
        visitor.attachTo(request);
        request.next();
    }

    private void refuse(RoutingContext request, Problem problem) {
        HttpServerResponse response = request.response();
        if (problem.status() == 401) {
            response.putHeader("WWW-Authenticate", ProtectedResource.challenge(settings, request.request()));
        }
        // The body is let through unread, so that the connection can carry another request.
        request.request().resume();
        response.setStatusCode(problem.status())
                .putHeader("Content-Type", Problem.MEDIA_TYPE)
                .end(Buffer.buffer(problem.json()));
    }

    private static Problem asProblem(Throwable failure) {
        if (failure instanceof Problem problem) {
            return problem;
        }
        LOG.error("A credential could not be checked.", failure);
        return Problem.unavailable("The credential could not be checked. The gateway's log has the cause.");
    }

    private static long declaredLength(HttpServerRequest request) {
        String length = request.getHeader("Content-Length");
        return length == null ? 0 : Long.parseLong(length);
    }
}
