package dev.candor.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.candor.message.Answer;
import dev.candor.message.Question;
import dev.candor.stack.Part;
import dev.candor.stack.Settings;
import dev.candor.stack.Status;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HealingTest {
    @Test
    void upRestartsOnlyWhatDiedOrHasOtherSettings() throws Exception {
        try (Pipeline pipeline = Pipeline.start("healing", Settings.demo(Map.of()))) {
            Status before = pipeline.stack().status();
            for (Part part : List.of(Part.BROKER, Part.DATABASE, Part.CRITIC)) {
                ProcessHandle process = ProcessHandle.of(before.of(part).pid()).orElseThrow();
                process.destroyForcibly();
                await().atMost(Pipeline.PATIENCE)
                        .until(() -> process.info().commandLine().isEmpty());
            }

            pipeline.stack().up(Settings.demo(Map.of("CANDOR_OBJECTIVE", "Review")));

            Status after = pipeline.stack().status();
            assertThat(Stream.of(Part.values())
                            .filter(part ->
                                    !after.of(part).pid().equals(before.of(part).pid())))
                    .containsExactly(Part.BROKER, Part.DATABASE, Part.PLANNER, Part.CRITIC);
            assertThat(after.kafka()).isEqualTo(before.kafka());
            assertThat(pipeline.ask(Question.inWords("What is our monthly recurring revenue?", null, null))
                            .status())
                    .isEqualTo(Answer.Status.ANSWERED);
        }
    }
}
