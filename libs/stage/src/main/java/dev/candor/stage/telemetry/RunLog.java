package dev.candor.stage.telemetry;

import dev.candor.message.Answer;
import dev.candor.text.Words;
import java.time.Duration;
import java.util.function.Supplier;
import org.jboss.logging.Logger;
import org.jboss.logging.MDC;

/** Ties log lines to their run, by the field {@code run_id}. */
public final class RunLog {
    private static final Logger LOG = Logger.getLogger(RunLog.class);
    private static final String RUN_ID = "run_id";

    private RunLog() {}

    /** All that this thread logs during the work carries the run's id. */
    public static <T> T during(String runId, Supplier<T> work) {
        MDC.put(RUN_ID, runId);
        try {
            return work.get();
        } finally {
            MDC.remove(RUN_ID);
        }
    }

    public static void broke(String runId, Throwable failure) {
        log(runId, () -> LOG.errorf(failure, "Run %s failed.", runId));
    }

    public static void ended(Answer answer, Duration sinceAsked) {
        if (LOG.isInfoEnabled()) {
            String outcome = Words.of(answer.status())
                    + answer.reasonCode().map(reason -> " (" + reason + ")").orElse("");
            log(
                    answer.runId(),
                    () -> LOG.infof("Run %s: %s in %d ms.", answer.runId(), outcome, sinceAsked.toMillis()));
        }
    }

    private static void log(String runId, Runnable line) {
        during(runId, () -> {
            line.run();
            return runId;
        });
    }
}
