package dev.candor.gateway.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.gateway.Problem;
import dev.candor.message.Caller;
import dev.candor.stage.StageSettings;
import dev.candor.text.Digests;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** Run ids that end in a MAC of their caller, so that any replica knows a run's owner with no look-up. */
@Singleton
public final class Tickets {
    private static final Pattern RUN_ID = Pattern.compile("[0-9a-f]{32}");
    private static final int NONCE_DIGITS = 18;
    private static final int MAC_DIGITS = 14;
    private static final byte[] PURPOSE = "run id".getBytes(UTF_8);

    private final SecureRandom random = new SecureRandom();
    private final List<String> keys;

    @Inject
    Tickets(StageSettings settings) {
        this(settings.pipelineKeys());
    }

    Tickets(List<String> keys) {
        this.keys = keys.stream().map(String::strip).toList();
    }

    /** Throws unless the text has the form of a run id, which makes it safe in a URL. */
    public static String requireRunId(String text) {
        if (!RUN_ID.matcher(text).matches()) {
            throw Problem.notFound("A run id is 32 hexadecimal digits, in lower case.");
        }
        return text;
    }

    String issue(Caller caller) {
        byte[] nonce = new byte[NONCE_DIGITS / 2];
        random.nextBytes(nonce);
        return runId(keys.get(0), HexFormat.of().formatHex(nonce), caller);
    }

    public boolean wasIssuedTo(Caller caller, String runId) {
        String nonce = requireRunId(runId).substring(0, NONCE_DIGITS);
        return keys.stream()
                .map(key -> runId(key, nonce, caller))
                .anyMatch(expected -> MessageDigest.isEqual(expected.getBytes(UTF_8), runId.getBytes(UTF_8)));
    }

    private static String runId(String key, String nonce, Caller caller) {
        String mac =
                Digests.hmac(key, PURPOSE, nonce.getBytes(UTF_8), caller.id().getBytes(UTF_8));
        return nonce + mac.substring(0, MAC_DIGITS);
    }
}
