package dev.candor.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.candor.text.Digests;
import java.security.SecureRandom;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A program's credential, as the keys file holds it. The key is 256 random bits, so a fast hash keeps it safe.
 *
 * @param name the caller; keys that share a name share their runs, so that one can replace another
 * @param expires the first day, in UTC, on which the key no longer works
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record ApiKey(
        String name,
        String sha256,
        Map<String, List<String>> claims,
        @Nullable LocalDate expires) {
    /** Tells a key from an OIDC token, and lets a secret scanner find one. */
    public static final String PREFIX = "candor_";

    public static final Pattern NAME = Pattern.compile("[A-Za-z0-9][\\w.@-]{0,63}");
    public static final String NAME_RULE = "up to 64 letters, digits and . @ - _, beginning with a letter or a digit";

    private static final int SECRET_BYTES = 32;

    public static String newSecret() {
        byte[] secret = new byte[SECRET_BYTES];
        new SecureRandom().nextBytes(secret);
        return PREFIX + HexFormat.of().formatHex(secret);
    }

    public static String hashOf(String secret) {
        return Digests.sha256(secret.getBytes(UTF_8));
    }

    public boolean worksOn(LocalDate day) {
        return expires == null || day.isBefore(expires);
    }
}
