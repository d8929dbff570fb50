package dev.candor.stage.bus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.candor.message.DeadLetter;
import dev.candor.message.Json;
import dev.candor.text.Digests;
import java.security.MessageDigest;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** Signs records and verifies them. The signature covers the topic, the key, Candor's headers and the value. */
public final class Seals {
    public static final String SIGNATURE = "candor-signature";
    public static final String FORMAT = "candor-format";
    public static final String EVIDENCE = "candor-evidence";

    private static final int CURRENT_FORMAT = 1;
    private static final int SHORTEST_KEY = 32;
    private static final byte[] NOTHING = new byte[0];

    private final List<String> keys;

    public Seals(List<String> keys) {
        this.keys = keys.stream().map(String::strip).toList();
        if (keys.isEmpty() || this.keys.stream().anyMatch(key -> key.length() < SHORTEST_KEY)) {
            throw new IllegalArgumentException("CANDOR_PIPELINE_KEYS must list keys of at least 32 characters each.");
        }
    }

    public ProducerRecord<byte[], byte[]> seal(
            String topic, String key, Object message, @Nullable EvidenceMark evidence) {
        var record = new ProducerRecord<>(topic, key.getBytes(UTF_8), Json.bytes(message));
        record.headers().add(FORMAT, String.valueOf(CURRENT_FORMAT).getBytes(UTF_8));
        if (evidence != null) {
            record.headers().add(EVIDENCE, evidence.toString().getBytes(UTF_8));
        }
        record.headers().add(SIGNATURE, signature(keys.get(0), topic, record.key(), record.headers(), record.value()));
        return record;
    }

    public <T> Unsealed<T> unseal(ConsumerRecord<byte[], byte[]> record, Class<T> type) {
        Headers headers = record.headers();
        byte[] claimed = header(headers, SIGNATURE);
        if (claimed.length == 0) {
            return new Unsealed.Poison<>(DeadLetter.Cause.UNSIGNED);
        }
        boolean genuine = keys.stream()
                .map(key -> signature(key, record.topic(), record.key(), headers, record.value()))
                .anyMatch(expected -> MessageDigest.isEqual(expected, claimed));
        if (!genuine) {
            return new Unsealed.Poison<>(DeadLetter.Cause.BAD_SIGNATURE);
        }
        try {
            if (Integer.parseInt(new String(header(headers, FORMAT), UTF_8)) > CURRENT_FORMAT) {
                return new Unsealed.Newer<>();
            }
            return new Unsealed.Trusted<>(requireNonNull(Json.read(record.value(), type)), evidenceMark(record));
        } catch (RuntimeException e) {
            return new Unsealed.Poison<>(DeadLetter.Cause.UNREADABLE);
        }
    }

    /** A digest that only a holder of the keys can compute, so that it gives no way to test a guess at the content. */
    public String digest(byte[] content) {
        return Digests.hmac(keys.get(0), content);
    }

    /** Means something only once the record's signature has been verified. */
    public static @Nullable EvidenceMark evidenceMark(ConsumerRecord<byte[], byte[]> record) {
        byte[] mark = header(record.headers(), EVIDENCE);
        return mark.length == 0 ? null : EvidenceMark.parse(new String(mark, UTF_8));
    }

    private static byte[] signature(
            String secret, String topic, byte @Nullable [] key, Headers headers, byte @Nullable [] value) {
        return Digests.hmac(
                        secret,
                        topic.getBytes(UTF_8),
                        requireNonNullElse(key, NOTHING),
                        header(headers, FORMAT),
                        header(headers, EVIDENCE),
                        requireNonNullElse(value, NOTHING))
                .getBytes(UTF_8);
    }

    private static byte[] header(Headers headers, String name) {
        Header header = headers.lastHeader(name);
        return header == null || header.value() == null ? NOTHING : header.value();
    }
}
