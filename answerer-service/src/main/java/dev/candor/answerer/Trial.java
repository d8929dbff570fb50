package dev.candor.answerer;

import dev.candor.answerer.profile.ProfileKeeper;
import dev.candor.answerer.source.Read;
import dev.candor.answerer.source.RecordedReader;
import dev.candor.contract.Contract;
import dev.candor.guard.Ruling;
import dev.candor.message.Draft;
import dev.candor.message.Failure;
import dev.candor.message.Profile;
import dev.candor.message.Refusal;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.stage.RunFault;
import dev.candor.stage.Turn;
import dev.candor.stage.review.Review;
import dev.candor.warehouse.QueryOutcome;
import java.util.List;
import java.util.function.Predicate;

/** Takes drafts to the database. It trusts no approval: each is checked again, under this service's own contract. */
final class Trial {

    sealed interface Result {}

    record Found(Draft draft, Ruling.Approved query, QueryOutcome.Rows result) implements Result {
        int height() {
            return result.rows().size();
        }

        int width() {
            return result.columns().size();
        }
    }

    record SentBack(Draft draft) implements Result {}

    record TooExpensive(String message) implements Result {
        Refusal refusal() {
            return Refusal.of(Refusal.Reason.TOO_EXPENSIVE, message);
        }
    }

    /** What else must hold of an approved query before it runs. */
    interface Precondition {
        List<Violation> violations(Ruling.Approved query);
    }

    private final Turn turn;
    private final RecordedReader reader;
    private final ProfileKeeper profiles;
    private final ValueCheck values;

    Trial(Turn turn, RecordedReader reader, ProfileKeeper profiles) {
        this.turn = turn;
        this.reader = reader;
        this.profiles = profiles;
        this.values = new ValueCheck(turn, reader, profiles.of(turn.contract()));
    }

    Result run(Draft draft, Precondition precondition, int maxRows, long maxBytes) {
        Ruling ruling = Review.judge(turn, draft.sql());
        if (!(ruling instanceof Ruling.Approved query)) {
            return sendBack(draft, ruling.verdict().violations());
        }
        List<Violation> violations = precondition.violations(query);
        return violations.isEmpty() ? read(draft, query, maxRows, maxBytes) : sendBack(draft, violations);
    }

    Result read(Draft draft, Ruling.Approved query, int maxRows, long maxBytes) {
        QueryOutcome outcome = reader.read(Read.of(Read.Purpose.ANSWER, query, maxRows, maxBytes));
        if (outcome instanceof QueryOutcome.Rows rows) {
            return new Found(draft, query, rows);
        }
        if (outcome instanceof QueryOutcome.TooExpensive stopped) {
            return new TooExpensive(stopped.message());
        }
        var invalid = (QueryOutcome.Invalid) outcome;
        if (invalid.drift()) {
            throw drifted(invalid);
        }
        return sendBack(draft, List.of(Violation.of(ViolationCode.DATABASE_ERROR, invalid.message())));
    }

    /** The unknown text among the values of the query's filters that {@code inDoubt} picks. */
    List<Violation> absentValues(Ruling.Approved query, Predicate<Object> inDoubt) {
        return query.valueFilters().stream()
                .flatMap(filter -> values
                        .absent(
                                filter.column(),
                                filter.values().stream()
                                        .filter(String.class::isInstance)
                                        .filter(inDoubt)
                                        .toList())
                        .stream())
                .toList();
    }

    ValueCheck values() {
        return values;
    }

    RecordedReader reader() {
        return reader;
    }

    /** The profile's date ranges, for the tables whose every row the caller sees. */
    List<Profile.DateRange> dataRanges() {
        return profiles.of(turn.contract()).stream()
                .flatMap(profile -> profile.dateRanges().stream())
                .filter(range -> turn.seesWholeTable(range.column().table()))
                .toList();
    }

    private Result sendBack(Draft draft, List<Violation> violations) {
        Draft rejected = draft.withViolations(violations);
        Review.record(turn, rejected, List.of());
        return new SentBack(rejected);
    }

    private RunFault drifted(QueryOutcome.Invalid invalid) {
        Contract contract = turn.contract();
        profiles.refreshSoon(contract);
        return new RunFault(
                Failure.Reason.CONTRACT_UNAVAILABLE,
                "Schema drift: the source no longer matches contract %s at version %s. %s"
                        .formatted(contract.name(), contract.version(), invalid.message()));
    }
}
