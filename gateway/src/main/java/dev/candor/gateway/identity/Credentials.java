package dev.candor.gateway.identity;

import dev.candor.gateway.GatewaySettings;
import dev.candor.gateway.Problem;
import dev.candor.gateway.identity.Visitor.Credential;
import dev.candor.identity.ApiKey;
import dev.candor.message.Caller;
import io.quarkus.oidc.OIDCException;
import io.quarkus.oidc.runtime.OidcUtils;
import io.quarkus.security.AuthenticationException;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticator;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.jwt.JsonWebToken;

/** Finds who a request's API key, bearer token or session cookie belongs to. */
@Singleton
final class Credentials {
    private static final Pattern BEARER = Pattern.compile("Bearer +(\\S+) *", Pattern.CASE_INSENSITIVE);
    private static final List<String> NAME_CLAIMS = List.of("name", "preferred_username", "email");

    private record Grant(String claim, String value) {
        static Grant parse(String pair) {
            String[] parts = pair.split("=", 2);
            if (parts.length != 2) {
                throw new IllegalArgumentException(
                        "CANDOR_AUDITORS must list claim=value pairs, unlike `" + pair + "`.");
            }
            return new Grant(parts[0].strip(), parts[1].strip());
        }

        boolean isHeldBy(Caller caller) {
            return caller.claim(claim).contains(value);
        }
    }

    private final GatewaySettings settings;
    private final ApiKeys keys;
    private final HttpAuthenticator authenticator;
    private final List<Grant> auditors;

    Credentials(GatewaySettings settings, ApiKeys keys, HttpAuthenticator authenticator) {
        this.settings = settings;
        this.keys = keys;
        this.authenticator = authenticator;
        auditors = settings.auditors().stream().map(Grant::parse).toList();
    }

    /** Fails with a {@link Problem} unless there is a good credential. */
    Uni<Visitor> identify(RoutingContext request) {
        String authorization = request.request().getHeader("Authorization");
        if (authorization == null) {
            return offersSignIn() ? verify(request, OidcTenants.PAGE, Credential.SESSION) : refuse(missing());
        }
        Matcher bearer = BEARER.matcher(authorization);
        if (!bearer.matches()) {
            return refuse(missing());
        }
        if (bearer.group(1).startsWith(ApiKey.PREFIX)) {
            return Uni.createFrom()
                    .item(() -> holderOf(keys.find(bearer.group(1)).orElseThrow(Credentials::invalid)));
        }
        return settings.oidcIssuer().isPresent()
                ? verify(request, OidcTenants.BEARER, Credential.TOKEN)
                : refuse(invalid());
    }

    boolean offersSignIn() {
        return settings.oidcIssuer().isPresent() && settings.oidcClientId().isPresent();
    }

    /** The item is null when the request carries nothing for this tenant. */
    Uni<SecurityIdentity> authenticate(RoutingContext request, String tenant) {
        request.put(OidcUtils.TENANT_ID_ATTRIBUTE, tenant);
        return Uni.createFrom()
                .deferred(() -> authenticator.attemptAuthentication(request))
                .onFailure(OIDCException.class)
                .transform(
                        failure -> Problem.unavailable("The identity provider cannot be reached. Try again shortly."));
    }

    private Uni<Visitor> verify(RoutingContext request, String tenant, Credential credential) {
        return authenticate(request, tenant)
                .onFailure(failure -> failure instanceof AuthenticationException)
                .transform(failure -> invalid())
                .map(identity -> {
                    if (identity == null || !(identity.getPrincipal() instanceof JsonWebToken token)) {
                        throw missing();
                    }
                    return holderOf(Claims.of(token.getRawToken()), credential);
                });
    }

    private Visitor holderOf(ApiKey key) {
        return visitor(new Caller("key:" + key.name(), key.claims()), key.name(), Credential.API_KEY);
    }

    private Visitor holderOf(Map<String, List<String>> claims, Credential credential) {
        List<String> user = claims.getOrDefault(settings.oidcUserClaim(), List.of());
        if (user.size() != 1 || user.get(0).isBlank()) {
            throw new Problem(401, "The token has no `" + settings.oidcUserClaim() + "` claim to name its holder.");
        }
        var caller = new Caller("user:" + user.get(0), claims);
        String name = NAME_CLAIMS.stream()
                .flatMap(claim -> caller.claim(claim).stream())
                .findFirst()
                .orElse(user.get(0));
        return visitor(caller, name, credential);
    }

    private Visitor visitor(Caller caller, String name, Credential credential) {
        return new Visitor(caller, name, credential, auditors.stream().anyMatch(grant -> grant.isHeldBy(caller)));
    }

    private static Uni<Visitor> refuse(Problem problem) {
        return Uni.createFrom().failure(problem);
    }

    private static Problem missing() {
        return new Problem(401, "Sign in, or send an API key or an OIDC token as `Authorization: Bearer …`.");
    }

    private static Problem invalid() {
        return new Problem(401, "The credential is unknown, has expired, or is meant for another service.");
    }
}
