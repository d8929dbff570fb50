package dev.candor.cli.eval;

import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.text.Resources;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks a model whether an answer's sentence says what its rows say. This is the one place where a model is shown rows. */
record Judge(Chat chat) {
    static final String VARIABLE = "CANDOR_JUDGE_MODEL";

    private static final int MOST_ROWS = 50;
    private static final String INSTRUCTIONS = Resources.text(Judge.class, "judge.txt");
    private static final Chat.Form VERDICT = new Chat.Form(
            "judgement",
            JsonObjectSchema.builder()
                    .addBooleanProperty("faithful")
                    .required("faithful")
                    .build());

    private record Exhibit(
            String question,
            @Nullable String sql,
            int rowCount,
            List<List<@Nullable Object>> firstRows,
            String sentence) {}

    /** Empty when there is no sentence to judge. A judge that gives no verdict is reported to {@code faults}. */
    Optional<Boolean> faithful(Case asked, Response response, Consumer<String> faults) throws InterruptedException {
        if (response.status() != Answer.Status.ANSWERED || response.text() == null) {
            return Optional.empty();
        }
        List<List<@Nullable Object>> rows = response.result().rows();
        var exhibit = new Exhibit(
                asked.question(),
                response.sql(),
                rows.size(),
                rows.subList(0, Math.min(rows.size(), MOST_ROWS)),
                response.text());
        Chat.Reply reply = chat.ask(INSTRUCTIONS, Json.text(exhibit), VERDICT);
        if (reply instanceof Chat.Said said) {
            return Optional.of(said.json().path("faithful").asBoolean());
        }
        faults.accept("Not judged: " + ((Chat.Fault) reply).message());
        return Optional.empty();
    }
}
