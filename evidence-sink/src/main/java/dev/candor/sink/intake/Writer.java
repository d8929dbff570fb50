package dev.candor.sink.intake;

import dev.candor.sink.SinkSettings;
import dev.candor.sink.chain.Chain;
import dev.candor.sink.store.Delivery;
import dev.candor.sink.store.Ledger;
import dev.candor.sink.store.Offsets;
import dev.candor.sink.store.Retention;
import dev.candor.sink.store.Session;
import dev.candor.stage.bus.KafkaClients;
import dev.candor.stage.bus.Outbox;
import dev.candor.stage.bus.Unsealed;
import dev.candor.stage.telemetry.Traces;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;

/**
 * Moves records from Kafka to the database. One replica writes at a time, which keeps each run's entries in one order,
 * and the others stand by. After any failure it starts again from the offsets that were stored with the rows.
 */
@Singleton
final class Writer {
    private static final Logger LOG = Logger.getLogger(Writer.class);
    private static final Duration RETRY = Duration.ofSeconds(1);
    private static final Duration SWEEP_EVERY = Duration.ofSeconds(10);

    private final SinkSettings settings;
    private final KafkaClients clients;
    private final Records records;
    private final Outbox outbox;
    private final Ledger ledger;
    private final Retention retention;
    private final SinkMeters meters;
    private final Traces traces;
    private volatile boolean stopping;
    private Instant nextSweep = Instant.MIN;

    Writer(
            SinkSettings settings,
            KafkaClients clients,
            Records records,
            Outbox outbox,
            Chain chain,
            Retention retention,
            SinkMeters meters,
            Traces traces) {
        this.settings = settings;
        this.clients = clients;
        this.records = records;
        this.outbox = outbox;
        this.ledger = new Ledger(chain);
        this.retention = retention;
        this.meters = meters;
        this.traces = traces;
    }

    void start(@Observes StartupEvent startup) {
        var thread = new Thread(this::run, "writer");
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((dead, error) -> {
            LOG.fatal("Cannot go on storing evidence.", error);
            Quarkus.asyncExit(1);
        });
        thread.start();
    }

    void stop(@Observes ShutdownEvent shutdown) {
        stopping = true;
    }

    private void run() {
        try {
            while (!stopping) {
                takeTurn();
                Thread.sleep(RETRY.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void takeTurn() throws InterruptedException {
        try (Session session = Session.open(this::connect)) {
            while (!session.becomeWriter()) {
                meters.standingBy();
                Thread.sleep(RETRY.toMillis());
            }
            write(session);
        } catch (SQLException | RuntimeException e) {
            LOG.errorf("Cannot store evidence, and will try again: %s", e.toString());
        }
    }

    /** Returns if someone else moves the offsets, as a restore from a backup does, so that what was lost is read again. */
    private void write(Session session) throws SQLException {
        Map<TopicPartition, Long> stored = Offsets.read(session);
        session.commit();
        try (var feed = new Feed(clients.newBatchReader(), records, stored)) {
            while (!stopping) {
                List<Feed.Opened> batch = feed.next();
                Instant began = Instant.now();
                List<Delivery> deliveries = deliveries(batch);
                if (!Offsets.read(session).equals(stored)) {
                    LOG.warn("The stored offsets were changed from outside. Reading on from where they now are.");
                    return;
                }
                int newEntries = ledger.store(session, deliveries);
                if (!batch.isEmpty()) {
                    stored = feed.reached();
                    Offsets.save(session, stored);
                }
                sweepIfDue(session);
                session.commit();
                trace(deliveries, began);
                meters.stored(newEntries, oldest(Stream.concat(batch.stream(), feed.held())), feed.backlog());
            }
        }
    }

    /** What can be trusted. The rest is in the dead letters by the time that this returns. */
    private List<Delivery> deliveries(List<Feed.Opened> batch) {
        List<Delivery> deliveries = new ArrayList<>();
        List<Uni<Void>> deadLetters = new ArrayList<>();
        for (Feed.Opened opened : batch) {
            if (opened.content() instanceof Unsealed.Trusted<Delivery> trusted) {
                deliveries.add(trusted.message());
            } else if (opened.content() instanceof Unsealed.Poison<Delivery> poison) {
                deadLetters.add(outbox.deadLetter(opened.record(), poison.cause()));
            }
        }
        if (!deadLetters.isEmpty()) {
            Uni.join().all(deadLetters).andFailFast().await().indefinitely();
        }
        return deliveries;
    }

    private void trace(List<Delivery> deliveries, Instant began) {
        for (Delivery delivery : deliveries) {
            if (delivery instanceof Delivery.Ending ending) {
                traces.hop(ending.outcome().runId(), "store", began);
            }
        }
    }

    private void sweepIfDue(Session session) throws SQLException {
        Instant now = Instant.now();
        if (now.isAfter(nextSweep) && !retention.sweep(session, now)) {
            nextSweep = now.plus(SWEEP_EVERY);
        }
    }

    private static long oldest(Stream<Feed.Opened> records) {
        return records.mapToLong(opened -> opened.record().timestamp()).min().orElseGet(System::currentTimeMillis);
    }

    /** The writer's lock lasts as long as its connection, which therefore comes from no pool. */
    private Connection connect() throws SQLException {
        var properties = new Properties();
        settings.evidenceUser().ifPresent(user -> properties.setProperty("user", user));
        settings.evidencePassword().ifPresent(password -> properties.setProperty("password", password));
        properties.setProperty("socketTimeout", "60");
        properties.setProperty("logServerErrorDetail", "false");
        return DriverManager.getConnection(settings.evidenceUrl(), properties);
    }
}
