package dev.candor.gateway.identity;

import dev.candor.gateway.GatewaySettings;
import dev.candor.gateway.Problem;
import dev.candor.gateway.Wire;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;

/** The metadata of RFC 9728, by which an MCP client finds where to get a token. */
@Path(ProtectedResource.PATH)
public final class ProtectedResource {
    static final String PATH = "/.well-known/oauth-protected-resource";

    private static final String MCP = "/mcp";

    private record Metadata(
            String resource,
            String resourceName,
            List<String> authorizationServers,
            List<String> bearerMethodsSupported) {}

    private final GatewaySettings settings;

    ProtectedResource(GatewaySettings settings) {
        this.settings = settings;
    }

    @GET
    public Response ofGateway(HttpServerRequest request) {
        return describe(origin(settings, request));
    }

    @GET
    @Path(MCP)
    public Response ofMcp(HttpServerRequest request) {
        return describe(origin(settings, request) + MCP);
    }

    /** The {@code WWW-Authenticate} header of a 401. */
    static String challenge(GatewaySettings settings, HttpServerRequest request) {
        if (settings.oidcIssuer().isEmpty()) {
            return "Bearer";
        }
        String resource = request.path().startsWith(MCP) ? MCP : "";
        return "Bearer resource_metadata=\"" + origin(settings, request) + PATH + resource + "\"";
    }

    private Response describe(String resource) {
        String issuer = settings.oidcIssuer().orElseThrow(() -> Problem.notFound("This gateway does not use OIDC."));
        return Wire.ok(new Metadata(resource, "Candor", List.of(issuer), List.of("header")));
    }

    private static String origin(GatewaySettings settings, HttpServerRequest request) {
        return settings.publicUrl()
                .map(url -> url.getScheme() + "://" + url.getRawAuthority())
                .orElseGet(() -> request.scheme() + "://" + request.authority());
    }
}
