package dev.candor.sink.http;

import dev.candor.message.Json;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.sql.SQLException;
import org.apache.kafka.common.KafkaException;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Errors, as problem+json. */
final class Problems {
    private static final Logger LOG = Logger.getLogger(Problems.class);

    record Problem(int status, String title, String detail) {}

    static Response response(Response.Status status, String detail) {
        return Response.status(status)
                .type("application/problem+json")
                .entity(Json.bytes(new Problem(status.getStatusCode(), status.getReasonPhrase(), detail)))
                .build();
    }

    static WebApplicationException badRequest(String detail) {
        return new WebApplicationException(response(Response.Status.BAD_REQUEST, detail));
    }

    static WebApplicationException unknownRun() {
        return new WebApplicationException(response(Response.Status.NOT_FOUND, "No run with this id is stored."));
    }

    static WebApplicationException alteredTrail() {
        return new WebApplicationException(response(
                Response.Status.CONFLICT,
                "An entry of this trail was altered and cannot be read. `candor trail --verify` says which."));
    }

    @ServerExceptionMapper
    Response databaseFailed(SQLException failure) {
        return unavailable("The evidence database cannot be read.", failure);
    }

    @ServerExceptionMapper
    Response kafkaFailed(KafkaException failure) {
        return unavailable("Kafka cannot be read, so the trail cannot be compared with it.", failure);
    }

    private static Response unavailable(String detail, Exception cause) {
        LOG.errorf("%s %s", detail, cause.toString());
        return response(Response.Status.SERVICE_UNAVAILABLE, detail);
    }
}
