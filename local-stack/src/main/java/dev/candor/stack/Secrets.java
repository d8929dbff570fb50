package dev.candor.stack;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import java.util.stream.Stream;

/** Generated once for each state folder. The stored evidence can be read and verified only with these. */
record Secrets(String pipelineKey, String chainKey, String sinkToken, String databasePassword) {
    Secrets {
        Stream.of(pipelineKey, chainKey, sinkToken, databasePassword).forEach(Objects::requireNonNull);
    }

    static Secrets generate() {
        var random = new SecureRandom();
        return new Secrets(next(random), next(random), next(random), next(random));
    }

    private static String next(SecureRandom random) {
        byte[] secret = new byte[32];
        random.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }
}
