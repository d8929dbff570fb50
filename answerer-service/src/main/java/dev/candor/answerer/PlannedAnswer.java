package dev.candor.answerer;

import dev.candor.guard.Ruling;
import dev.candor.message.Basis;
import dev.candor.message.Draft;
import dev.candor.message.ViolationCode;
import dev.candor.metrics.CompiledQuery;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import dev.candor.stage.review.PlannedSql;
import dev.candor.stage.review.Review;
import java.util.List;

/** Answers a run whose SQL no model wrote: a metric query, a verified query or the caller's own. */
record PlannedAnswer(Turn turn, Trial trial) {

    Step give() {
        PlannedSql planned = PlannedSql.of(turn);
        if (planned instanceof PlannedSql.Unfit unfit) {
            return Review.refuse(turn, unfit.violations());
        }
        var derived = (PlannedSql.Derived) planned;
        int maxRows = turn.contract().limits().maxRows();
        Trial.Result result = trial.run(Draft.of(derived.sql()), query -> valuesInDoubt(derived, query), maxRows);
        if (result instanceof Trial.SentBack sentBack) {
            return Review.refuse(turn, sentBack.draft().violations());
        }
        if (result instanceof Trial.TooExpensive tooExpensive) {
            return turn.refuse(tooExpensive.refusal());
        }
        var shown = Shown.of(turn, (Trial.Found) result);
        CompiledQuery compiled = derived.compiled();
        if (compiled == null) {
            return turn.answer(shown.finding(Sentences.summary(shown), List.of(), List.of()));
        }
        return turn.answer(shown.finding(compiled.present(shown.rows(), shown.truncated(), trial.dataRanges())));
    }

    /** Only what the asker supplied is in doubt: an owner may well filter on a value that no row has yet. */
    private List<Ruling.ValueFilter> valuesInDoubt(PlannedSql.Derived derived, Ruling.Approved query) {
        if (derived.compiled() != null) {
            return derived.compiled().valueFilters();
        }
        if (turn.run().chosenPlan().basis() == Basis.CALLER_SQL) {
            return ValueCheck.textFilters(query, value -> true);
        }
        boolean waived = PlannedSql.verifiedQuery(turn).waive().contains(ViolationCode.UNKNOWN_VALUE);
        return waived ? List.of() : ValueCheck.textFilters(query, derived.sql().params()::contains);
    }
}
