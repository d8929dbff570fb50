package dev.candor.gateway.identity;

import dev.candor.gateway.GatewaySettings;
import dev.candor.gateway.Problem;
import dev.candor.gateway.Wire;
import io.quarkus.oidc.runtime.OidcUtils;
import io.quarkus.security.AuthenticationException;
import io.quarkus.security.AuthenticationRedirectException;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticator;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.Cookie;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;

/** How the page signs in and out. */
@Path("/")
public final class SignInResource {
    /** Where a sign-in begins, and where the provider sends the browser back. */
    static final String LOGIN = "/auth/login";

    private record Methods(boolean oidc, boolean apiKeys) {}

    private final GatewaySettings settings;
    private final Credentials credentials;
    private final HttpAuthenticator authenticator;

    SignInResource(GatewaySettings settings, Credentials credentials, HttpAuthenticator authenticator) {
        this.settings = settings;
        this.credentials = credentials;
        this.authenticator = authenticator;
    }

    @GET
    @Path("/auth/methods")
    public Response methods() {
        return Wire.ok(
                new Methods(credentials.offersSignIn(), settings.apiKeys().isPresent()));
    }

    @GET
    @Path(LOGIN)
    public Uni<Response> login(RoutingContext request) {
        if (!credentials.offersSignIn()) {
            throw Problem.notFound("This gateway has no sign-in: CANDOR_OIDC_CLIENT_ID is not set.");
        }
        return credentials
                .authenticate(request, OidcTenants.PAGE)
                .chain(identity -> identity == null
                        ? toProvider(request)
                        : Uni.createFrom().item(redirect("/")))
                .onFailure(AuthenticationRedirectException.class)
                .recoverWithItem(next -> redirect(next.getRedirectUri()))
                .onFailure(failure -> failure instanceof AuthenticationException)
                .recoverWithItem(() -> redirect("/#/sign-in-failed"));
    }

    /** The session lives in its cookies alone. The provider's own session is left as it is. */
    @POST
    @Path("/auth/logout")
    public Response logout(RoutingContext request) {
        if (Origins.isCrossSite(request.request())) {
            throw Problem.forbidden("Another site may not sign you out.");
        }
        request.request().cookies().stream()
                .map(Cookie::getName)
                .filter(name -> name.startsWith(OidcUtils.SESSION_COOKIE_NAME))
                .toList()
                .forEach(name -> request.response()
                        .addCookie(Cookie.cookie(name, "").setPath("/").setMaxAge(0)));
        return Response.noContent().build();
    }

    private Uni<Response> toProvider(RoutingContext request) {
        return authenticator.getChallenge(request).map(challenge -> {
            Response.ResponseBuilder response = Response.status(challenge.status);
            challenge.getHeaders().forEach((name, value) -> response.header(name.toString(), value));
            return response.build();
        });
    }

    private static Response redirect(String location) {
        return Response.status(Response.Status.FOUND)
                .header("Location", location)
                .build();
    }
}
