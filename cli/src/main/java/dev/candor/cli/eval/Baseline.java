package dev.candor.cli.eval;

import static java.util.Objects.requireNonNullElse;

import dev.candor.message.Answer;
import dev.candor.text.Resources;
import dev.candor.warehouse.QueryOutcome;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.output.TokenUsage;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Text-to-SQL as it is usually done: the schema and the question in one prompt, and the reply run unchecked. */
record Baseline(Chat chat, Function<Case, Source> sources) implements Contestant {
    private static final String INSTRUCTIONS = Resources.text(Baseline.class, "baseline.txt");
    private static final String READ = "read";
    private static final Chat.Form DRAFT = new Chat.Form(
            "draft",
            JsonObjectSchema.builder()
                    .addEnumProperty("intent", List.of(READ, "insufficient_context"))
                    .addStringProperty("sql")
                    .required("intent", "sql")
                    .build());

    @Override
    public String name() {
        return "baseline";
    }

    @Override
    public Response respond(Case asked) throws InterruptedException {
        Source source = sources.apply(asked);
        long started = System.nanoTime();
        LocalDate today =
                requireNonNullElse(asked.asOf(), LocalDate.now(source.contract().timezone()));
        Chat.Reply reply = chat.ask(
                INSTRUCTIONS + "\n" + source.ddl(), "Today is " + today + ".\nQuestion: " + asked.question(), DRAFT);
        if (!(reply instanceof Chat.Said said)) {
            return failed(((Chat.Fault) reply).message(), null, cost(started, new TokenUsage()));
        }
        if (!said.json().path("intent").asText().equals(READ)) {
            return new Response(
                    Answer.Status.REFUSED, null, null, null, Response.Result.NONE, cost(started, said.usage()), null);
        }
        String sql = said.json().path("sql").asText();
        QueryOutcome outcome = source.read(sql);
        Response.Cost cost = cost(started, said.usage());
        return outcome instanceof QueryOutcome.Rows rows
                ? new Response(Answer.Status.ANSWERED, null, null, sql, Source.resultOf(rows), cost, null)
                : failed(Source.faultOf(outcome), sql, cost);
    }

    private static Response failed(String message, @Nullable String sql, Response.Cost cost) {
        return new Response(Answer.Status.FAILED, null, message, sql, Response.Result.NONE, cost, null);
    }

    private Response.Cost cost(long started, TokenUsage usage) {
        long millis = Duration.ofNanos(System.nanoTime() - started).toMillis();
        return new Response.Cost(millis, usage.inputTokenCount(), usage.outputTokenCount(), List.of(chat.name()));
    }
}
