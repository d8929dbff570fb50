package dev.candor.gateway.identity;

import static java.util.Objects.requireNonNull;

import dev.candor.message.Caller;
import io.vertx.ext.web.RoutingContext;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Who sent a request.
 *
 * @param name what to call them on the page
 */
public record Visitor(Caller caller, String name, Credential credential, boolean auditor) {
    /** The one user of a gateway with no identity configured. */
    static final Visitor LOCAL = new Visitor(new Caller("local", Map.of()), "Local user", Credential.NONE, true);

    public enum Credential {
        NONE,
        API_KEY,
        TOKEN,
        SESSION
    }

    /** The visitor whom the gate let in. */
    public static Visitor of(RoutingContext request) {
        return requireNonNull(request.get(Visitor.class.getName()), "the request did not pass the gate");
    }

    void attachTo(RoutingContext request) {
        request.put(Visitor.class.getName(), this);
    }

    /** Whether a run of this caller is the visitor's own. The local user also owns what the public topic is asked. */
    public boolean owns(@Nullable String callerId) {
        return caller.id().equals(callerId)
                || (credential == Credential.NONE && Caller.ANONYMOUS.id().equals(callerId));
    }
}
