package dev.candor.gateway.identity;

import dev.candor.gateway.Problem;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Every request passes here before any door sees it. */
@Singleton
final class Gate {
    private static final int PRIORITY = 50;

    Gate(@ConfigProperty(name = "quarkus.http.host") String host) {
        if (!Origins.isLoopback(host)) {
            throw new IllegalArgumentException("With no identity configured, the gateway serves loopback only.");
        }
    }

    void install(@Observes Filters filters) {
        filters.register(this::admit, PRIORITY);
    }

    private void admit(RoutingContext request) {
        if (request.normalizedPath().startsWith("/q/")) {
            request.next();
        } else if (!Origins.addressedToLoopback(request.request()) || Origins.isCrossSite(request.request())) {
            Problem problem = Problem.forbidden("This gateway answers only its own page and programs on its machine.");
            request.response()
                    .setStatusCode(problem.status())
                    .putHeader("Content-Type", Problem.MEDIA_TYPE)
                    .end(Buffer.buffer(problem.json()));
        } else {
            Visitor.LOCAL.attachTo(request);
            request.next();
        }
    }
}
