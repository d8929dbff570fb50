package dev.candor.answerer;

import dev.candor.guard.Ruling;
import dev.candor.message.Basis;
import dev.candor.message.Draft;
import dev.candor.message.Finding;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.metrics.CompiledQuery;
import dev.candor.metrics.MetricAnswer;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import dev.candor.stage.review.PlannedSql;
import dev.candor.stage.review.Review;
import java.util.List;
import java.util.stream.Stream;

/** Answers a run whose SQL no model wrote: a metric query, a verified query or the caller's own. */
record PlannedAnswer(Turn turn, Trial trial) {

    Step give() {
        PlannedSql planned = PlannedSql.of(turn);
        if (planned instanceof PlannedSql.Unfit unfit) {
            return Review.refuse(turn, unfit.violations());
        }
        var derived = (PlannedSql.Derived) planned;
        int maxRows = turn.contract().limits().maxRows();
        Trial.Result result =
                trial.run(Draft.of(derived.sql()), query -> absentValues(derived, query), maxRows, Shown.MAX_BYTES);
        if (result instanceof Trial.SentBack sentBack) {
            return Review.refuse(turn, sentBack.draft().violations());
        }
        if (result instanceof Trial.TooExpensive tooExpensive) {
            return turn.refuse(tooExpensive.refusal());
        }
        var found = (Trial.Found) result;
        var shown = Shown.of(turn, found);
        CompiledQuery compiled = derived.compiled();
        return turn.answer(
                compiled == null
                        ? shown.finding(
                                Sentences.summary(shown),
                                List.of(),
                                trial.values().warnings())
                        : presented(compiled, shown));
    }

    private Finding presented(CompiledQuery compiled, Shown shown) {
        MetricAnswer answer = compiled.present(shown.rows(), shown.truncated(), trial.dataRanges());
        List<String> warnings = Stream.concat(answer.warnings().stream(), trial.values().warnings().stream())
                .toList();
        return new Shown(shown.query(), shown.provenance(), answer.columns(), answer.rows(), shown.truncated())
                .finding(answer.sentence(), answer.assumptions(), warnings);
    }

    /** Only what the asker supplied is in doubt: an owner may well filter on a value that no row has yet. */
    private List<Violation> absentValues(PlannedSql.Derived derived, Ruling.Approved query) {
        if (derived.compiled() != null) {
            return derived.compiled().valueFilters().stream()
                    .flatMap(filter -> trial.values().absent(filter.column(), filter.values()).stream())
                    .toList();
        }
        if (turn.run().chosenPlan().basis() == Basis.CALLER_SQL) {
            return trial.absentValues(query, value -> true);
        }
        boolean waived = PlannedSql.verifiedQuery(turn).waive().contains(ViolationCode.UNKNOWN_VALUE);
        return waived ? List.of() : trial.absentValues(query, derived.sql().params()::contains);
    }
}
