package dev.candor.gateway;

import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The gateway's own settings. Each is a variable: {@code sinkUrl} is {@code CANDOR_SINK_URL}. */
@ConfigMapping(prefix = "candor")
public interface GatewaySettings {
    URI sinkUrl();

    String sinkToken();

    /** Memory for the latest answers, and as much again for requests that wait. Older answers come from the sink. */
    @WithDefault("32")
    int gatewayBufferMb();

    /** The address that people use, where a proxy stands in front. */
    Optional<URI> publicUrl();

    /** The file that {@code candor key create} writes. */
    Optional<Path> apiKeys();

    Optional<String> oidcIssuer();

    /** What a bearer token must be meant for. The default is the client id. */
    Optional<String> oidcAudience();

    /** Turns on the page's sign-in. */
    Optional<String> oidcClientId();

    Optional<String> oidcClientSecret();

    /** Asked for at sign-in, beside {@code openid}. */
    @WithDefault("profile,email")
    List<String> oidcScopes();

    /** The claim that names a caller for good. */
    @WithDefault("sub")
    String oidcUserClaim();

    /** A caller with any one of these {@code claim=value} pairs is an auditor. */
    @WithDefault("groups=auditor,roles=auditor")
    List<String> auditors();

    /** Requests a minute for each caller on each replica; 0 is no limit. */
    OptionalInt rateLimit();

    default int bufferBytes() {
        return Math.multiplyExact(gatewayBufferMb(), 1024 * 1024);
    }

    default boolean hasIdentity() {
        return apiKeys().isPresent() || oidcIssuer().isPresent();
    }
}
