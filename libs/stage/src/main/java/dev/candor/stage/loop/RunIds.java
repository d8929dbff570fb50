package dev.candor.stage.loop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.candor.text.Digests;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** A run's id is 32 hexadecimal digits. */
public final class RunIds {
    private static final int LENGTH = 32;

    private RunIds() {}

    public static String random() {
        return UUID.randomUUID().toString().replace("-", "");
    }

    /** The same however often the record is delivered. */
    static String of(ConsumerRecord<byte[], byte[]> record) {
        String content = Digests.sha256(requireNonNullElse(record.value(), new byte[0]));
        String place = record.topic() + "/" + record.partition() + "/" + record.offset() + "/" + record.timestamp();
        return Digests.sha256((place + "/" + content).getBytes(UTF_8)).substring(0, LENGTH);
    }
}
