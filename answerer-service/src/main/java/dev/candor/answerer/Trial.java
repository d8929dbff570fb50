package dev.candor.answerer;

import dev.candor.answerer.profile.ProfileKeeper;
import dev.candor.answerer.source.OwnQueries;
import dev.candor.answerer.source.Read;
import dev.candor.answerer.source.RecordedReader;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.guard.Ruling;
import dev.candor.message.Basis;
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
import java.util.Optional;
import java.util.function.Function;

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

    private final Turn turn;
    private final RecordedReader reader;
    private final ProfileKeeper profiles;
    private final ValueCheck values;
    private final RankedNumbers rankedNumbers;

    Trial(Turn turn, RecordedReader reader, ProfileKeeper profiles) {
        this.turn = turn;
        this.reader = reader;
        this.profiles = profiles;
        var lookUps = new OwnQueries(turn.access(), reader::read, Read.Purpose.LOOKUP);
        this.values = new ValueCheck(lookUps, turn.run().chosenPlan().basis(), this::profiledValues);
        this.rankedNumbers = new RankedNumbers(lookUps, this::profiledValues);
    }

    /** The query runs only once the data is known to hold each value that {@code inDoubt} picks from it. */
    Result run(Draft draft, Function<Ruling.Approved, List<Ruling.ValueFilter>> inDoubt, int maxRows) {
        Ruling ruling = Review.judge(turn, draft.sql());
        if (!(ruling instanceof Ruling.Approved query)) {
            return sendBack(draft, ruling.verdict().violations());
        }
        Optional<Violation> unexpected = ExpectedColumns.check(draft, query);
        if (unexpected.isPresent()) {
            return sendBack(draft, List.of(unexpected.get()));
        }
        ValueCheck.Outcome checked = values.check(inDoubt.apply(query), query.misplacedRows());
        if (checked instanceof ValueCheck.Confirmed && turn.run().chosenPlan().basis() == Basis.GENERATED_SQL) {
            checked = rankedNumbers.check(query);
        }
        if (checked instanceof ValueCheck.Refuted refuted) {
            return sendBack(draft, refuted.violations());
        }
        if (checked instanceof ValueCheck.Unchecked unchecked) {
            return failed(draft, unchecked.failure(), unchecked.explanation() + " ");
        }
        return read(draft, query, maxRows, Shown.MAX_BYTES);
    }

    Result read(Draft draft, Ruling.Approved query, int maxRows, long maxBytes) {
        QueryOutcome outcome = reader.read(Read.of(Read.Purpose.ANSWER, query, maxRows, maxBytes));
        return outcome instanceof QueryOutcome.Rows rows ? new Found(draft, query, rows) : failed(draft, outcome, "");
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

    private List<String> profiledValues(ColumnRef column) {
        return profiles.of(turn.contract())
                .filter(profile -> turn.seesWholeTable(column.table()))
                .flatMap(profile -> profile.valuesOf(column))
                .map(Profile.Values::values)
                .orElse(List.of());
    }

    private Result failed(Draft draft, QueryOutcome failure, String preface) {
        if (failure instanceof QueryOutcome.TooExpensive stopped) {
            return new TooExpensive(preface + stopped.message());
        }
        var invalid = (QueryOutcome.Invalid) failure;
        if (invalid.drift()) {
            throw drifted(invalid);
        }
        return sendBack(draft, List.of(Violation.of(ViolationCode.DATABASE_ERROR, preface + invalid.message())));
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
                "Schema drift: the source no longer matches contract %s at version %s, and `candor check` says how. %s"
                        .formatted(contract.name(), contract.version(), invalid.message()));
    }
}
