package dev.candor.gateway.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.gateway.GatewaySettings;
import dev.candor.stage.bus.Seals;
import io.quarkus.oidc.Oidc;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.oidc.OidcTenantConfigBuilder;
import io.quarkus.oidc.runtime.OidcTenantConfig.ApplicationType;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;

/** One provider as two tenants, because a bearer token and the page's ID token are meant for different audiences. */
@Singleton
final class OidcTenants {
    static final String BEARER = "bearer";
    static final String PAGE = "page";

    private static final Duration SESSION_EXTENSION = Duration.ofHours(8);

    private final GatewaySettings settings;
    private final Seals seals;

    OidcTenants(GatewaySettings settings, Seals seals) {
        this.settings = settings;
        this.seals = seals;
    }

    void configure(@Observes Oidc oidc) {
        settings.oidcIssuer().ifPresent(issuer -> {
            oidc.create(bearer(issuer));
            settings.oidcClientId().ifPresent(clientId -> oidc.create(page(issuer, clientId)));
        });
    }

    private OidcTenantConfig bearer(String issuer) {
        String audience = settings.oidcAudience()
                .or(settings::oidcClientId)
                .orElseThrow(() -> new IllegalArgumentException(
                        "Set CANDOR_OIDC_AUDIENCE, or any token of the issuer, meant for any service, would do."));
        return OidcTenantConfig.authServerUrl(issuer)
                .tenantId(BEARER)
                .applicationType(ApplicationType.SERVICE)
                .token()
                .audience(audience)
                .issuedAtRequired(false)
                // Introspection would let through a token whose signature or audience has not been checked here.
                .allowJwtIntrospection(false)
                .allowOpaqueTokenIntrospection(false)
                .end()
                .build();
    }

    private OidcTenantConfig page(String issuer, String clientId) {
        // Every replica derives the same secret, so a sign-in that begins on one can end on another.
        String cookieSecret = seals.digest("browser session".getBytes(UTF_8));
        boolean https = settings.publicUrl()
                .filter(url -> "https".equals(url.getScheme()))
                .isPresent();
        OidcTenantConfigBuilder tenant = OidcTenantConfig.authServerUrl(issuer)
                .tenantId(PAGE)
                .applicationType(ApplicationType.WEB_APP)
                .clientId(clientId);
        settings.oidcClientSecret().ifPresent(tenant::credentials);
        tenant.token().refreshExpired().allowJwtIntrospection(false).end();
        tenant.tokenStateManager().encryptionSecret(cookieSecret).end();
        return tenant.authentication()
                .redirectPath(settings.publicUrl()
                        .map(url -> url.resolve(SignInResource.LOGIN).toString())
                        .orElse(SignInResource.LOGIN))
                .scopes(settings.oidcScopes())
                .pkceRequired()
                .nonceRequired()
                .stateSecret(cookieSecret)
                .sessionAgeExtension(SESSION_EXTENSION)
                .forceRedirectHttpsScheme(https)
                .cookieForceSecure(https)
                .end()
                .build();
    }
}
