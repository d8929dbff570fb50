package dev.candor.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.stack.Part;
import dev.candor.stack.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a new user does first, through the launcher and with no setting. */
class FirstUseTest {
    private Launcher candor;

    @BeforeEach
    void chooseAStateFolder() throws IOException {
        candor = new Launcher(Pipeline.scratch("first-use").resolve("state"));
    }

    @AfterEach
    void stop() throws Exception {
        candor.run("down");
    }

    @Test
    void theDemoAnswersRefusesAndKeepsItsTrailsAcrossARestart() throws Exception {
        Launcher.Result answered = candor.run("ask", "What is our monthly recurring revenue?");
        assertThat(answered.exit()).as(answered.err()).isZero();
        assertThat(answered.err()).doesNotContain("SLF4J");
        assertThat(answered.out())
                .containsPattern("\\$[\\d,]+\\.\\d\\d")
                .contains("subscription.monthly_amount", "SELECT");

        Launcher.Result refused = candor.run("ask", "--json", "List the email addresses of our account owners.");
        Answer refusal = Json.read(refused.out(), Answer.class);
        assertThat(refused.exit()).isEqualTo(3);
        assertThat(refusal.reasonCode()).contains("pii");
        assertThat(candor.run("ask", "What is our net promoter score?").out())
                .contains("insufficient_context", "promoter");

        Status running = Json.read(candor.run("status", "--json").out(), Status.class);
        assertThat(candor.run("down").exit()).isZero();
        assertThat(Part.values())
                .noneMatch(part -> ProcessHandle.of(running.of(part).pid())
                        .flatMap(process -> process.info().command())
                        .isPresent());
        assertThat(Files.getPosixFilePermissions(candor.state()))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));

        assertThat(candor.run("up").exit()).isZero();
        assertThat(candor.run("trail", refusal.runId()).out()).contains("run_opened", "outcome", "pii");
    }
}
