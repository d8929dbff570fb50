package dev.candor.tests.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.text.Words;
import dev.candor.trail.StoredRun;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What must hold of every run, whatever happened on the way. */
record Reckoning(Rig rig, Traffic traffic, Map<Kind, Answer> calm) {

    /** Returns how many questions ended as they do with no faults. None may have another number. */
    int sameAsInCalm() {
        int same = 0;
        for (Map.Entry<Integer, Kind> question : traffic.asked().entrySet()) {
            Answer answer = traffic.answerTo(question.getKey());
            Answer expected = calm.get(question.getValue());
            if (answer.status() == Answer.Status.ANSWERED) {
                assertThat(answer.rows())
                        .as("the rows of run %s", answer.runId())
                        .isEqualTo(expected.rows());
            }
            if (answer.status() == expected.status() && answer.reasonCode().equals(expected.reasonCode())) {
                same++;
            } else {
                System.out.println("Differs: " + Json.text(answer));
            }
        }
        return same;
    }

    /** The first record on the topic, the API and the trail agree, and the source saw no query that the trail lacks. */
    void checkEveryRun() throws Exception {
        Map<String, Integer> witnessed = rig.cable.witnessed();
        for (Answer first : traffic.firstAnswers().values()) {
            checkApi(first);
        }
        Map<String, List<JsonNode>> trails = rig.sink
                .get("/trails/export")
                .body()
                .lines()
                .map(line -> Json.read(line, JsonNode.class))
                .collect(Collectors.groupingBy(entry -> entry.path("run_id").asText()));
        traffic.firstAnswers().forEach((runId, first) -> checkTrail(first, trails.get(runId)));

        Map<String, Long> dispatched = trails.values().stream()
                .flatMap(trail -> ofType(trail, "dispatch").stream())
                .flatMap(dispatch ->
                        Kind.MARKER.matcher(dispatch.path("sql").asText()).results())
                .collect(Collectors.groupingBy(marker -> marker.group(), Collectors.counting()));
        assertThat(witnessed)
                .isNotEmpty()
                .allSatisfy((marker, times) -> assertThat(dispatched.getOrDefault(marker, 0L))
                        .as(marker)
                        .isGreaterThanOrEqualTo(times));
    }

    private void checkApi(Answer first) throws Exception {
        String path = "/runs/" + first.runId();
        if (!rig.sink.get(path).body().contains("\"ended\":true")) {
            Rig.eventually()
                    .untilAsserted(
                            () -> assertThat(rig.sink.get(path, StoredRun.class).ended())
                                    .isTrue());
        }
        Answer served = traffic.cameThroughTheGateway(first.runId())
                ? Json.read(rig.pipeline.http().get("/v1" + path).asByteArray(), Answer.class)
                : rig.sink.get(path, StoredRun.class).answer();
        assertThat(served).isEqualTo(first);
    }

    private static void checkTrail(Answer first, List<JsonNode> trail) {
        assertThat(trail.get(0).path("type").asText()).isEqualTo("run_opened");
        assertThat(trail.stream().map(entry -> entry.path("seq").asInt()))
                .containsExactlyElementsOf(
                        IntStream.rangeClosed(1, trail.size()).boxed().toList());
        assertThat(ofType(trail, "outcome")).singleElement().satisfies(outcome -> {
            assertThat(outcome.path("status").asText()).isEqualTo(Words.of(first.status()));
            assertThat(outcome.path("reason").asText())
                    .isEqualTo(first.reasonCode().orElse(""));
            assertThat(outcome.path("row_count").asInt()).isEqualTo(first.rows().size());
        });
        Set<String> dispatches = new HashSet<>();
        boolean returned = false;
        for (JsonNode entry : trail) {
            switch (entry.path("type").asText()) {
                case "dispatch" -> dispatches.add(entry.path("tool_use_id").asText());
                case "return" -> {
                    assertThat(dispatches).contains(entry.path("tool_use_id").asText());
                    returned = true;
                }
                case "outcome" ->
                    assertThat(returned || first.status() != Answer.Status.ANSWERED)
                            .as("run %s has a return before its answer", first.runId())
                            .isTrue();
                default -> {}
            }
        }
    }

    private static List<JsonNode> ofType(List<JsonNode> trail, String type) {
        return trail.stream()
                .filter(entry -> entry.path("type").asText().equals(type))
                .toList();
    }
}
