package dev.candor.gateway.rest;

import dev.candor.gateway.Problem;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Gives every error of the REST door as problem+json. */
final class Problems {
    private static final Logger LOG = Logger.getLogger(Problems.class);

    @ServerExceptionMapper
    Response of(Problem problem) {
        return Response.status(problem.status())
                .type(Problem.MEDIA_TYPE)
                .entity(problem.json())
                .build();
    }

    @ServerExceptionMapper
    Response ofUnroutable(WebApplicationException unroutable) {
        int status = unroutable.getResponse().getStatus();
        return of(new Problem(status, "The API takes no such request. /openapi.yaml describes those that it does."));
    }

    @ServerExceptionMapper
    Response ofFault(RuntimeException fault) {
        LOG.error("A request failed.", fault);
        return of(new Problem(500, "The gateway failed. Its log has the cause."));
    }
}
