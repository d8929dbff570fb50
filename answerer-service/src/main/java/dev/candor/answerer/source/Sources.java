package dev.candor.answerer.source;

import static java.util.Objects.requireNonNull;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.message.Failure;
import dev.candor.stage.RunFault;
import dev.candor.stage.StageSettings;
import dev.candor.stage.Trail;
import dev.candor.stage.bus.Seals;
import dev.candor.warehouse.SourceAddress;
import dev.candor.warehouse.Warehouse;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The database behind each contract. */
@Singleton
public final class Sources {

    /** What a connection depends on. Other edits of a contract keep its pool; an unused pool lets go of its connections. */
    private record Key(
            String contract,
            Dialect dialect,
            @Nullable String schema,
            @Nullable String role,
            ZoneId zone) {}

    private final Map<Key, Source> sources = new ConcurrentHashMap<>();
    private final Duration patience;
    private final Seals seals;

    Sources(StageSettings settings, Seals seals) {
        this.patience = settings.outagePatience();
        this.seals = seals;
    }

    /** Throws {@link RunFault} when the deployment names no usable database for the contract. */
    public Source of(Contract contract) {
        var key = new Key(contract.name(), contract.dialect(), contract.schema(), contract.role(), contract.timezone());
        return sources.computeIfAbsent(key, unused -> open(contract));
    }

    public RecordedReader reader(Access access, Trail trail, @Nullable Instant deadline) {
        return new RecordedReader(of(access.contract()), access, trail, deadline, seals);
    }

    private Source open(Contract contract) {
        try {
            SourceAddress address = SourceAddress.fromEnvironment(contract.name(), System.getenv())
                    .orElseThrow(() -> new IllegalArgumentException("The contract " + contract.name()
                            + " has no source: set CANDOR_SOURCE_<NAME>_URL for the answerer."));
            // One more, for the profiler.
            return new Source(new Warehouse(contract, address, Source.CONNECTIONS + 1), patience);
        } catch (IllegalArgumentException e) {
            throw new RunFault(Failure.Reason.SOURCE_UNAVAILABLE, requireNonNull(e.getMessage()));
        }
    }
}
