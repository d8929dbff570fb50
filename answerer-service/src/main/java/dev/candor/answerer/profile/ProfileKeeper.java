package dev.candor.answerer.profile;

import dev.candor.answerer.source.OwnQueries;
import dev.candor.answerer.source.Read;
import dev.candor.answerer.source.Sources;
import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.message.Event;
import dev.candor.message.Profile;
import dev.candor.message.Topic;
import dev.candor.stage.RunFault;
import dev.candor.stage.StageMeters;
import dev.candor.stage.Trail;
import dev.candor.stage.bus.Outbox;
import dev.candor.stage.contracts.Contracts;
import dev.candor.stage.loop.RunIds;
import dev.candor.stage.loop.Stage;
import dev.candor.warehouse.SourceException;
import dev.candor.warehouse.SourceSchema;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Keeps each contract's profile fresh and published. Each is taken in a run of its own, so its reads have a trail. */
@Singleton
public final class ProfileKeeper {
    private static final Logger LOG = Logger.getLogger(ProfileKeeper.class);
    private static final long LOOK_EVERY_MS = 200;
    private static final Duration RETRY = Duration.ofSeconds(5);
    private static final int AT_ONCE = 4;

    private record Attempt(String contractVersion, Instant nextDue) {}

    private final Contracts contracts;
    private final Sources sources;
    private final Stage stage;
    private final Outbox outbox;
    private final StageMeters meters;
    private final Duration interval;
    private final Map<String, Profile> latest = new ConcurrentHashMap<>();
    private final Map<String, Attempt> attempts = new ConcurrentHashMap<>();
    private final Map<String, AtomicInteger> drift = new ConcurrentHashMap<>();
    private final Set<String> inHand = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService workers = Executors.newFixedThreadPool(AT_ONCE);

    ProfileKeeper(
            Contracts contracts,
            Sources sources,
            Stage stage,
            Outbox outbox,
            StageMeters meters,
            @ConfigProperty(name = "candor.profile-interval", defaultValue = "15m") Duration interval) {
        this.contracts = contracts;
        this.sources = sources;
        this.stage = stage;
        this.outbox = outbox;
        this.meters = meters;
        this.interval = interval;
    }

    /** The profile that was taken under this very version of the contract, whose columns may differ from another's. */
    public Optional<Profile> of(Contract contract) {
        return Optional.ofNullable(latest.get(contract.name()))
                .filter(profile -> profile.contractVersion().equals(contract.version()));
    }

    /** Brings the next profile forward, after a query found the source changed. */
    public void refreshSoon(Contract contract) {
        Instant soon = Instant.now().plus(RETRY);
        attempts.computeIfPresent(
                contract.name(),
                (name, last) -> soon.isBefore(last.nextDue()) ? new Attempt(last.contractVersion(), soon) : last);
    }

    /** The contracts whose first profile has neither been published nor failed. */
    List<String> untried() {
        return contracts.all().keySet().stream()
                .filter(name -> !attempts.containsKey(name))
                .toList();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the service stops.
    void start(@Observes StartupEvent startup) {
        clock.scheduleWithFixedDelay(this::startThoseDue, 0, LOOK_EVERY_MS, TimeUnit.MILLISECONDS);
    }

    @PreDestroy
    void stop() {
        clock.shutdownNow();
        workers.shutdownNow();
    }

    private void startThoseDue() {
        for (Contract contract : contracts.all().values()) {
            Attempt last = attempts.get(contract.name());
            boolean due = last == null
                    || !last.contractVersion().equals(contract.version())
                    || Instant.now().isAfter(last.nextDue());
            if (due && inHand.add(contract.name())) {
                workers.execute(() -> attempt(contract));
            }
        }
    }

    private void attempt(Contract contract) {
        Duration untilNext = RETRY;
        try {
            publish(take(contract));
            untilNext = interval;
        } catch (SourceException | RunFault e) {
            LOG.warnf("The source of %s cannot be profiled yet. %s", contract.name(), e.getMessage());
        } catch (RuntimeException e) {
            LOG.errorf(e, "Profiling %s failed.", contract.name());
        } finally {
            attempts.put(
                    contract.name(),
                    new Attempt(contract.version(), Instant.now().plus(untilNext)));
            inHand.remove(contract.name());
        }
    }

    private Profile take(Contract contract) throws SourceException {
        SourceSchema schema = sources.of(contract).warehouse().schema();
        Trail trail = stage.newTrail(RunIds.random());
        trail.record(new Event.RunOpened(
                "candor",
                null,
                "profiler",
                contract.name(),
                contract.version(),
                null,
                null,
                null,
                null,
                false,
                null,
                null));
        var access = Access.unrestricted(contract);
        var queries = new OwnQueries(access, sources.reader(access, trail, null)::read, Read.Purpose.PROFILE);
        try {
            return new Profiler(queries).take(schema);
        } finally {
            trail.flush();
        }
    }

    private void publish(Profile profile) {
        latest.put(profile.contract(), profile);
        outbox.publish(Topic.PROFILES, profile.contract(), profile).await().indefinitely();
        drift.computeIfAbsent(profile.contract(), meters::driftGauge)
                .set(profile.drift().size());
        if (!profile.drift().isEmpty()) {
            LOG.errorf(
                    "The source has drifted from contract %s at version %s: %s",
                    profile.contract(), profile.contractVersion(), String.join(" ", profile.drift()));
        }
    }
}
