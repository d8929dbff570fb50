package dev.candor.answerer.source;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.message.Event;
import dev.candor.message.Json;
import dev.candor.stage.Outages;
import dev.candor.stage.RunFault;
import dev.candor.stage.Trail;
import dev.candor.stage.bus.Seals;
import dev.candor.text.Words;
import dev.candor.warehouse.QueryOutcome;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The only way to a source's rows. Kafka holds a query's dispatch before the query starts. */
public final class RecordedReader {
    private static final String UNCLASSIFIED = "unclassified";

    private final Source source;
    private final Access access;
    private final Trail trail;
    private final @Nullable Instant deadline;
    private final Seals seals;

    RecordedReader(Source source, Access access, Trail trail, @Nullable Instant deadline, Seals seals) {
        this.source = source;
        this.access = access;
        this.trail = trail;
        this.deadline = deadline;
        this.seals = seals;
    }

    /** Rides out a short outage, and throws {@link RunFault} in a long one, so the outcome is never an outage. */
    public QueryOutcome read(Read read) {
        return source.outages().rideOut(deadline, () -> readOnce(read));
    }

    private QueryOutcome readOnce(Read read) throws Outages.Unavailable {
        String toolUseId = UUID.randomUUID().toString();
        trail.record(dispatch(toolUseId, read));
        trail.flush();

        long started = System.nanoTime();
        QueryOutcome outcome = source.query(read, access.contract().limits().statementTimeout(), deadline);
        if (outcome instanceof QueryOutcome.Rows rows) {
            long latency = Duration.ofNanos(System.nanoTime() - started).toMillis();
            String digest = seals.digest(Json.bytes(rows.rows()));
            trail.record(new Event.Return(toolUseId, rows.rows().size(), rows.truncated(), digest, latency));
        } else if (outcome instanceof QueryOutcome.Unavailable unavailable) {
            throw new Outages.Unavailable(unavailable.message(), Duration.ZERO);
        } else if (outcome instanceof QueryOutcome.TooExpensive) {
            RunFault.checkDeadline(deadline);
        }
        return outcome;
    }

    private Event dispatch(String toolUseId, Read read) {
        Contract contract = access.contract();
        List<String> classifications = read.tables().stream()
                .map(table -> contract.table(table).classification())
                .flatMap(declared -> declared.isEmpty() ? Stream.of(UNCLASSIFIED) : declared.stream())
                .distinct()
                .toList();
        return new Event.Dispatch(
                toolUseId,
                "read",
                Words.of(read.purpose()),
                contract.targetSystem(),
                contract.version(),
                classifications,
                read.shown().text(),
                read.shown().params(),
                read.citations().stream().map(ColumnRef::toString).toList(),
                read.citations().stream()
                        .filter(column -> contract.column(column).sensitive())
                        .map(ColumnRef::toString)
                        .toList());
    }
}
