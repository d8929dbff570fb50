package dev.candor.stage.contracts;

import dev.candor.contract.Contract;
import dev.candor.metrics.ContractChecks;
import dev.candor.stage.StageMeters;
import dev.candor.stage.StageSettings;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jboss.logging.Logger;

/** The contracts that this service holds now. */
@Singleton
public final class Contracts {
    private static final Logger LOG = Logger.getLogger(Contracts.class);
    private static final long LOOK_EVERY_MS = 200;

    private final ContractFolder folder;
    private final List<Consumer<Contract>> listeners = new CopyOnWriteArrayList<>();
    private final AtomicInteger brokenFiles = new AtomicInteger();
    private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();

    @SuppressWarnings("FutureReturnValueIgnored") // The task catches its own failures, and ends with the service.
    Contracts(StageSettings settings, StageMeters meters) {
        Path path = settings.contracts()
                .orElseThrow(
                        () -> new IllegalArgumentException("Set CANDOR_CONTRACTS to a contract or a folder of them."));
        folder = new ContractFolder(path, ContractChecks.TO_SERVE);
        meters.watchBrokenContracts(brokenFiles);
        watcher.scheduleWithFixedDelay(this::refresh, LOOK_EVERY_MS, LOOK_EVERY_MS, TimeUnit.MILLISECONDS);
    }

    /** By name, in the order of their names. */
    public Map<String, Contract> all() {
        return folder.byName();
    }

    public Optional<Contract> find(String name) {
        return Optional.ofNullable(all().get(name));
    }

    /** Whether some file has never loaded, so that a name which is not found may still be a real contract's. */
    public boolean anyUnloaded() {
        return folder.anyUnloaded();
    }

    /** Whether the contract's file has a broken edit, so that an earlier version is in force. */
    public boolean isOutdated(String name) {
        return folder.isOutdated(name);
    }

    /** Tells the listener of each contract now, and again whenever any has changed. */
    public void onEachLoad(Consumer<Contract> listener) {
        listeners.add(listener);
        all().values().forEach(listener);
    }

    @PreDestroy
    void stop() {
        watcher.shutdownNow();
    }

    private void refresh() {
        try {
            if (folder.refresh()) {
                listeners.forEach(all().values()::forEach);
            }
            brokenFiles.set(folder.brokenFiles());
        } catch (RuntimeException e) {
            LOG.error("The contracts could not be read again, and stay as they were.", e);
        }
    }
}
