package dev.candor.cli.eval;

import dev.candor.cli.CommandException;
import dev.candor.cli.gateway.GatewayClient;
import dev.candor.message.Answer;
import dev.candor.message.Question;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Sends a case to the gateway with a deadline, so that no evaluation waits for ever. */
record Asker(GatewayClient gateway, Duration timeout) {
    /** A working pipeline ends a run at its deadline. One that stays silent this much longer has a service down. */
    private static final Duration GRACE = Duration.ofSeconds(60);

    Answer inWords(Case asked) throws InterruptedException {
        return ask(asked, asked.question(), null);
    }

    Answer inSql(Case asked, String sql) throws InterruptedException {
        return ask(asked, null, sql);
    }

    private Answer ask(Case asked, @Nullable String words, @Nullable String sql) throws InterruptedException {
        Instant deadline = Instant.now().plus(timeout);
        var question = new Question(
                words, null, sql, List.of(), asked.contract(), null, asked.asOf(), deadline, null, null, null);
        try {
            return new TimeLimit(timeout.plus(GRACE)).call(() -> gateway.ask(question, slowRun -> {}));
        } catch (TimeoutException e) {
            throw new CommandException(
                    "The pipeline did not end \"" + asked.question()
                            + "\" by its deadline: check that every service is running.",
                    e);
        }
    }
}
