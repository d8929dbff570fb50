package dev.candor.stage;

import dev.candor.contract.Access;
import dev.candor.contract.Contract;
import dev.candor.message.Answer;
import dev.candor.message.Finding;
import dev.candor.message.Refusal;
import dev.candor.message.Run;
import dev.candor.metrics.Rulebook;
import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A run in the hands of one role, under the version of its contract that this service holds. */
public record Turn(Run run, Access access, Trail trail) {

    /** A role: a function from a run to what happens to it next. It may throw {@link RunFault}. */
    public interface Taker {
        Step take(Turn turn);
    }

    /** Gives the role its turn, unless the run's deadline has passed or the contract has no role for its caller. */
    public static Step offer(Run run, Contract contract, Trail trail, Taker role) {
        Function<RunFault, Step> failed =
                fault -> new Step.End(Answer.failed(run, contract.version(), fault.failure()));
        try {
            RunFault.checkDeadline(run.question().deadline());
            Step step = Access.of(contract, run.caller())
                    .map(access -> role.take(new Turn(run, access, trail)))
                    .orElseGet(() -> new Step.End(Answer.refused(run, contract.version(), noRole(contract))));
            return endingOnFault(step, failed);
        } catch (RunFault fault) {
            return failed.apply(fault);
        }
    }

    public Contract contract() {
        return access.contract();
    }

    public Rulebook rulebook() {
        return Rulebook.of(contract());
    }

    public boolean seesWholeTable(String table) {
        return rulebook().seesWholeTable(access.role(), table);
    }

    public @Nullable Instant deadline() {
        return run.question().deadline();
    }

    public Step refuse(Refusal refusal) {
        return new Step.End(Answer.refused(run, contract().version(), refusal));
    }

    public Step answer(Finding finding) {
        return new Step.End(Answer.answered(run, contract().version(), finding));
    }

    private static Step endingOnFault(Step step, Function<RunFault, Step> failed) {
        if (!(step instanceof Step.Later later)) {
            return step;
        }
        return new Step.Later(later.step()
                .map(next -> endingOnFault(next, failed))
                .onFailure(RunFault.class)
                .recoverWithItem(failed));
    }

    private static Refusal noRole(Contract contract) {
        return Refusal.of(
                Refusal.Reason.FORBIDDEN, "The contract " + contract.name() + " has no role for this caller.");
    }
}
