package dev.candor.planner.resolve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.candor.contract.Contract;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Json;
import dev.candor.message.MetricQuery;
import dev.candor.testing.Shared;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class QuestionSuitesTest {
    @TempDir
    static Path folder;

    private static Asker demo;

    @BeforeAll
    static void writeDemo() throws SQLException {
        demo = Asker.ofDemo(folder);
    }

    @TestFactory
    Stream<DynamicTest> onTheDemo() throws IOException {
        return suite(demo, "demo-questions.txt");
    }

    @TestFactory
    Stream<DynamicTest> onChinook() throws IOException, SQLException {
        Contract contract = ContractLoader.load(Shared.path("examples/chinook.yaml"));
        return suite(Asker.profiling(contract, Shared.path("data/chinook/chinook.sqlite")), "chinook-questions.txt");
    }

    @Test
    void aWordThatChangesTheMeaningIsNeverPassedOver() throws IOException {
        List<String> intruders =
                List.of("net", "median", "why", "will", "share", "%", "17.5.1", "forecast", "líquida", "zorp");
        var random = new Random(4);
        for (Case answerable :
                Case.in("demo-questions.txt").stream().filter(Case::answerable).toList()) {
            List<String> words = new ArrayList<>(List.of(answerable.question().split(" ")));
            int lastQuestion = words.indexOf(">>") + 1;
            for (int at = lastQuestion; at <= words.size(); at++) {
                List<String> changed = new ArrayList<>(words);
                changed.add(at, intruders.get(random.nextInt(intruders.size())));
                String question = String.join(" ", changed);
                assertThat(demo.ask(question)).as(question).isInstanceOf(Resolution.Unplaced.class);
            }
        }
    }

    @Test
    void anyJumbleOfKnownWordsEndsInAnOutcomeThatCanBeActedOn() throws IOException {
        List<String> words = Case.in("demo-questions.txt").stream()
                .flatMap(known -> Stream.of(known.question().split(" ")))
                .filter(word -> !word.equals(">>"))
                .toList();
        var random = new Random(7);
        for (int round = 0; round < 2000; round++) {
            String jumble = random.ints(1 + random.nextInt(6), 0, words.size())
                    .mapToObj(words::get)
                    .collect(Collectors.joining(" "));
            Resolution resolution = demo.ask((round % 2 == 0 ? "top 3 plans by revenue in 2024 >> " : "") + jumble);
            if (resolution instanceof Resolution.Measured measured) {
                assertThat(Json.read(Json.text(measured.query()), MetricQuery.class))
                        .as(jumble)
                        .isEqualTo(measured.query());
            } else if (!(resolution instanceof Resolution.Verified)) {
                assertThat(Outcomes.refusal(resolution).message()).as(jumble).isNotBlank();
            }
        }
    }

    private static Stream<DynamicTest> suite(Asker asker, String file) throws IOException {
        return Case.in(file).stream()
                .map(asked -> dynamicTest(asked.question(), () -> {
                    Resolution resolution = asker.ask(asked.question());
                    assertThat(Outcomes.of(resolution))
                            .as("%s%n%s", asked.question(), resolution)
                            .isEqualTo(asked.expected());
                }));
    }
}
