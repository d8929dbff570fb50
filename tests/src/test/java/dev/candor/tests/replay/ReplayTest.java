package dev.candor.tests.replay;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Json;
import dev.candor.testing.Shared;
import dev.candor.testing.StubModel;
import dev.candor.tests.Launcher;
import dev.candor.tests.Pipeline;
import dev.candor.tests.replay.SpiderSuite.Asked;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Replays GPT-4's published drafts for Spider through {@code candor eval}. The stub gives the zero-shot draft as the first
 * model, which is also the baseline's, and the few-shot draft as the second. Asked for a repair, it repeats itself.
 */
class ReplayTest {
    private static final double LEAST_KEPT = 0.95;

    /**
     * These rank numbers as text, and each gives another result once the column is numeric: 281 cars where 49 qualify, or
     * a greatest value of 'null'. A draft that matches one is not right.
     */
    private static final Pattern FAULTY_GOLD =
            Pattern.compile("(?i)horsepower +> +150|(order by (\\w+\\.)?|min\\(|max\\()(horsepower|mpg)");

    private static final Map<String, String> DRAFTS = Map.of("first", "gpt4_zero_shot", "second", "gpt4_few_shot");

    @Test
    void agreementRemovesMostWrongAnswersAndKeepsTheRightOnes() throws Exception {
        Path spider = Shared.path("data/spider");
        List<Asked> questions = SpiderSuite.read(spider.resolve("questions.jsonl"));
        Path folder = Pipeline.scratch("replay");
        Path suite = SpiderSuite.write(spider, questions, folder);

        JsonNode scorecards;
        try (var stub = new StubModel()) {
            stub.follow(call -> call.wantsPlan() ? StubModel.plansSql() : StubModel.drafts(draftFor(call, questions)));
            Launcher.Result result = new Launcher(folder.resolve("state"))
                    .run(
                            Pipeline.modelsAt(stub),
                            "eval",
                            suite.toString(),
                            "--baseline",
                            "--concurrency=16",
                            "--json",
                            "--out=" + folder);
            assertThat(result.exit()).as(result.err()).isZero();
            scorecards = Json.read(result.out(), JsonNode.class).path("scorecards");
        }

        JsonNode candor = scorecards.get(0);
        JsonNode firstDraft = scorecards.get(1);
        List<Integer> right = IntStream.range(0, questions.size())
                .filter(index -> isRight(firstDraft, index))
                .filter(index ->
                        !FAULTY_GOLD.matcher(questions.get(index).gold()).find())
                .boxed()
                .toList();
        long kept = right.stream().filter(index -> isRight(candor, index)).count();
        System.out.printf(
                "Replay: first draft %s; Candor %s; right answers kept %d of %d%n",
                firstDraft.path("outcomes"), candor.path("outcomes"), kept, right.size());
        assertThat(count(candor, "wrong")).isLessThanOrEqualTo(0.3 * count(firstDraft, "wrong"));
        assertThat((double) kept)
                .isGreaterThanOrEqualTo(LEAST_KEPT * right.size())
                .isPositive();
    }

    private static String draftFor(StubModel.Call call, List<Asked> questions) {
        Asked asked = questions.stream()
                .filter(each -> call.prompt().contains(each.question().strip()))
                .max(Comparator.comparingInt(each -> each.question().length()))
                .orElseThrow();
        return asked.drafts().get(DRAFTS.get(call.model()));
    }

    private static boolean isRight(JsonNode scorecard, int question) {
        return scorecard
                .path("attempts")
                .path(question)
                .path("outcome")
                .asText()
                .equals("right");
    }

    private static double count(JsonNode scorecard, String outcome) {
        return scorecard.path("outcomes").required(outcome).asInt();
    }
}
