package dev.candor.stage.bus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.message.Caller;
import dev.candor.message.DeadLetter;
import dev.candor.message.Json;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

class SealsTest {
    private static final String OLD_KEY = "o".repeat(32);
    private static final String NEW_KEY = "n".repeat(32);
    private static final Caller MESSAGE = new Caller("analyst", Map.of());
    private static final EvidenceMark MARK = new EvidenceMark(2, 41);

    private final Seals seals = new Seals(List.of(OLD_KEY));
    private final ProducerRecord<byte[], byte[]> sealed = seals.seal("drafts", "run", MESSAGE, MARK);

    @Test
    void aRotatedKeyStillVerifiesAndARetiredOneDoesNot() {
        var record = received("drafts", "run", sealed.value());

        assertThat(new Seals(List.of(NEW_KEY, OLD_KEY)).unseal(record, Caller.class))
                .isEqualTo(new Unsealed.Trusted<>(MESSAGE, MARK));
        assertThat(new Seals(List.of(NEW_KEY)).unseal(record, Caller.class))
                .isEqualTo(poison(DeadLetter.Cause.BAD_SIGNATURE));
    }

    @Test
    void theSignatureCoversTopicKeyHeadersAndValue() {
        var otherMark = received("drafts", "run", sealed.value());
        otherMark.headers().add(Seals.EVIDENCE, "0:0".getBytes(UTF_8));

        assertThat(List.of(
                        received("approvals", "run", sealed.value()),
                        received("drafts", "other", sealed.value()),
                        received("drafts", "run", Json.bytes(Caller.ANONYMOUS)),
                        received("drafts", "run", null),
                        otherMark))
                .allMatch(record -> seals.unseal(record, Caller.class).equals(poison(DeadLetter.Cause.BAD_SIGNATURE)));
    }

    @Test
    void anUnsignedRecordIsPoison() {
        var record = new ConsumerRecord<>("drafts", 0, 0, sealed.key(), sealed.value());

        assertThat(seals.unseal(record, Caller.class)).isEqualTo(poison(DeadLetter.Cause.UNSIGNED));
    }

    @Test
    void aShortKeyIsRefused() {
        assertThatThrownBy(() -> new Seals(List.of("secret")))
                .hasMessageContaining("32 characters")
                .hasMessageNotContaining("secret");
    }

    private ConsumerRecord<byte[], byte[]> received(String topic, String key, byte[] value) {
        var record = new ConsumerRecord<>(topic, 0, 0, key.getBytes(UTF_8), value);
        sealed.headers().forEach(record.headers()::add);
        return record;
    }

    private static Unsealed<Caller> poison(DeadLetter.Cause cause) {
        return new Unsealed.Poison<>(cause);
    }
}
