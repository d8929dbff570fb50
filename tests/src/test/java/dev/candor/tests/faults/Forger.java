package dev.candor.tests.faults;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.message.Caller;
import dev.candor.message.DeadLetter;
import dev.candor.message.Draft;
import dev.candor.message.Json;
import dev.candor.message.Plan;
import dev.candor.message.Question;
import dev.candor.message.Route;
import dev.candor.message.Run;
import dev.candor.message.Sql;
import dev.candor.message.Topic;
import dev.candor.stage.bus.Seals;
import dev.candor.stage.loop.RunIds;
import dev.candor.text.Digests;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;

/** Writes to the rig's internal topics what no service would. */
record Forger(Rig rig) {
    static final String SECRET = "hunter2-is-my-password";

    /** Sends an unsigned, an altered and an unreadable record, and gives the cause that each place should be listed with. */
    Map<String, DeadLetter.Cause> poison(Topic topic) throws Exception {
        String name = topic.named(Topic.DEFAULT_PREFIX);
        byte[] broken = ("{\0\uFFFF" + SECRET).getBytes(StandardCharsets.UTF_16);
        ProducerRecord<byte[], byte[]> signed =
                new Seals(List.of(Rig.CURRENT_KEY)).seal(name, SECRET, List.of(SECRET), null);
        return Map.of(
                send(new ProducerRecord<>(name, signed.key(), broken)), DeadLetter.Cause.UNSIGNED,
                send(new ProducerRecord<>(name, null, signed.key(), broken, signed.headers())),
                        DeadLetter.Cause.BAD_SIGNATURE,
                send(signed), DeadLetter.Cause.UNREADABLE);
    }

    /** Signs an approval that the critic never gave, and returns the run's id. */
    String approve(String sql, Plan plan, String key) throws Exception {
        Run run = run(sql, plan);
        send(new Seals(List.of(key)).seal(Topic.APPROVALS.named(Topic.DEFAULT_PREFIX), run.id(), run, null));
        return run.id();
    }

    /** Sends an approval as a release with the next format would sign it, and returns the run's id. */
    String approveInANewerFormat(String sql) throws Exception {
        Run run = run(sql, Plan.callerSql());
        var record = new ProducerRecord<>(
                Topic.APPROVALS.named(Topic.DEFAULT_PREFIX), run.id().getBytes(UTF_8), Json.bytes(run));
        byte[] format = "2".getBytes(UTF_8);
        String signature = Digests.hmac(
                Rig.CURRENT_KEY, record.topic().getBytes(UTF_8), record.key(), format, new byte[0], record.value());
        record.headers().add(Seals.FORMAT, format).add(Seals.SIGNATURE, signature.getBytes(UTF_8));
        send(record);
        return run.id();
    }

    static String place(String topic, int partition, long offset) {
        return topic + "/" + partition + "/" + offset;
    }

    private static Run run(String sql, Plan plan) {
        Question question = Json.read(Json.text(Map.of("sql", sql)), Question.class);
        return new Run(
                RunIds.random(),
                Route.of(Topic.ANSWERS),
                Caller.ANONYMOUS,
                question,
                Rig.SHOP,
                LocalDate.of(2025, 6, 1),
                Instant.now(),
                List.of(),
                plan,
                List.of(Draft.of(Sql.of(sql))));
    }

    private String send(ProducerRecord<byte[], byte[]> record) throws Exception {
        RecordMetadata written = rig.producer.send(record).get();
        return place(written.topic(), written.partition(), written.offset());
    }
}
