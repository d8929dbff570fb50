package dev.candor.cli.eval;

import dev.candor.cli.CommandException;
import dev.candor.message.Answer;
import dev.candor.warehouse.QueryOutcome;
import java.util.Map;
import java.util.Optional;

/**
 * The deployment under test.
 *
 * @param sources those of its databases that the harness can read by itself, by the name of their contract
 */
record Venue(Asker asker, Map<String, Source> sources) implements AutoCloseable {

    Source sourceOf(Case asked) {
        return knownSource(asked)
                .orElseThrow(() -> new CommandException("The baseline reads the database itself, and has none for \""
                        + asked.question() + "\": give --source, or `contract` and `sources` in the suite."));
    }

    /** Runs a case's own query on the source where it can, so that the right result owes nothing to what is being tested. */
    Response.Result reference(Case asked, String sql) throws InterruptedException {
        Optional<Source> source = knownSource(asked);
        Response.Result result = source.isPresent() ? fromSource(source.get(), asked, sql) : fromGateway(asked, sql);
        if (result.truncated()) {
            throw unusable(asked, "It has too many rows to compare.");
        }
        return result;
    }

    @Override
    public void close() {
        sources.values().forEach(Source::close);
    }

    private Optional<Source> knownSource(Case asked) {
        if (asked.contract() != null) {
            return Optional.ofNullable(sources.get(asked.contract()));
        }
        return sources.size() == 1 ? sources.values().stream().findFirst() : Optional.empty();
    }

    private static Response.Result fromSource(Source source, Case asked, String sql) {
        QueryOutcome outcome = source.read(sql);
        if (outcome instanceof QueryOutcome.Rows rows) {
            return Source.resultOf(rows);
        }
        throw unusable(asked, Source.faultOf(outcome));
    }

    private Response.Result fromGateway(Case asked, String sql) throws InterruptedException {
        Answer answer = asker.inSql(asked, sql);
        if (answer.status() != Answer.Status.ANSWERED) {
            throw unusable(
                    asked, PipelineContestant.textOf(answer) + " Give --source to run it on the database itself.");
        }
        return Response.Result.of(answer);
    }

    private static CommandException unusable(Case asked, String cause) {
        return new CommandException("The suite's SQL for \"" + asked.question() + "\" gives no result. " + cause);
    }
}
