package dev.candor.stage.review;

import dev.candor.contract.Contract;
import dev.candor.contract.Table;
import dev.candor.guard.Guard;
import dev.candor.guard.Ruling;
import dev.candor.message.Basis;
import dev.candor.message.Draft;
import dev.candor.message.Event;
import dev.candor.message.Refusal;
import dev.candor.message.Sql;
import dev.candor.message.Topic;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import dev.candor.stage.Step;
import dev.candor.stage.Turn;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How drafts are judged and sent back, which must be the same at the critic and at the answerer. */
public final class Review {
    /** A repair of these could only put a stand-in where the thing asked for was. */
    private static final Set<ViolationCode> BEYOND_REPAIR = EnumSet.of(
            ViolationCode.PII, ViolationCode.UNCERTIFIED, ViolationCode.NOT_READ_ONLY, ViolationCode.FORBIDDEN);

    private Review() {}

    public static Ruling judge(Turn turn, Sql sql) {
        Guard guard = turn.rulebook().guard();
        return switch (turn.run().chosenPlan().basis()) {
            case METRIC -> guard.checkPolicy(turn.access(), sql);
            case VERIFIED_QUERY ->
                guard.check(turn.access(), sql, PlannedSql.verifiedQuery(turn).waive());
            case GENERATED_SQL, CALLER_SQL ->
                turn.access().role().freeSql()
                        ? guard.check(turn.access(), sql, Set.of())
                        : new Ruling.Rejected(List.of(noFreeSql()));
        };
    }

    public static boolean beyondRepair(List<Violation> violations) {
        return violations.stream().map(Violation::code).anyMatch(BEYOND_REPAIR::contains);
    }

    public static Violation noFreeSql() {
        return Violation.of(ViolationCode.FORBIDDEN, "This role may ask only for metrics and verified queries.");
    }

    public static void record(Turn turn, Draft draft, List<String> citations) {
        turn.trail()
                .record(new Event.Judged(
                        draft.number(), draft.repairs(), !draft.rejected(), citations, draft.violations()));
    }

    /** Returns the rejected drafts to the author while a model may still repair them, and refuses the run otherwise. */
    public static Step sendBack(Turn turn, List<Draft> drafts) {
        List<Violation> violations = drafts.stream()
                .flatMap(draft -> draft.violations().stream())
                .distinct()
                .toList();
        boolean generated = turn.run().chosenPlan().basis() == Basis.GENERATED_SQL;
        if (!generated || beyondRepair(violations)) {
            return refuse(turn, violations);
        }
        Optional<Draft> exhausted = drafts.stream()
                .filter(draft -> draft.rejected() && draft.repairs() >= Draft.MOST_REPAIRS)
                .findFirst();
        if (exhausted.isEmpty()) {
            return new Step.Forward(Topic.REJECTIONS, turn.run().withDrafts(drafts));
        }
        Violation last = exhausted.get().violations().get(0);
        String message = "A query for this question still failed its checks after two repairs. " + last.message();
        return turn.refuse(new Refusal(
                Refusal.Reason.UNVERIFIED, message, List.of(), last.didYouMean(), List.of(), null, violations));
    }

    /** Refuses for the gravest violation, naming the owner of the data and, for personal data, what to ask instead. */
    public static Step refuse(Turn turn, List<Violation> violations) {
        Refusal refusal = Refusal.of(violations);
        Optional<Table> table = violations.stream()
                .filter(violation -> violation.code().reason() == refusal.reason())
                .flatMap(violation -> tableOf(turn.contract(), violation.subject()).stream())
                .findFirst();
        return turn.refuse(table.map(about -> Refusals.about(refusal, about, turn.access()))
                .orElse(refusal));
    }

    private static Optional<Table> tableOf(Contract contract, @Nullable String subject) {
        if (subject == null) {
            return Optional.empty();
        }
        String beforeColumn = subject.substring(0, Math.max(0, subject.lastIndexOf('.')));
        return Optional.ofNullable(
                contract.tables().getOrDefault(subject, contract.tables().get(beforeColumn)));
    }
}
