package dev.candor.tests.bench;

import dev.candor.message.Json;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A stub model for the bookshop that holds no thread while it waits, so that it takes little of the processor that it
 * shares with Candor. Its two drafts differ, so that both run and are compared.
 */
final class QuickModel implements AutoCloseable {
    private static final String COUNT = "SELECT COUNT(*) AS books FROM book WHERE ";
    private static final String PLAN = completion(Map.of("decision", "sql", "tables", List.of("book")));
    private static final String FIRST_DRAFT = completion(Map.of("intent", "read", "sql", COUNT + "pages > 100"));
    private static final String SECOND_DRAFT = completion(Map.of("intent", "read", "sql", COUNT + "pages >= 101"));

    /** The least that Vanna's agent needs: one call of its SQL tool, and then a sentence. */
    private static final String TOOL_CALL = """
            {"choices": [{"finish_reason": "tool_calls", "message": {"role": "assistant", "tool_calls": [
              {"id": "1", "type": "function", "function": {"name": "run_sql", "arguments": %s}}]}}]}""".formatted(Json.text(Json.text(Map.of("sql", COUNT + "pages > 100"))));

    private static final String SENTENCE = completion("There are 3 such books.");

    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
    private final AtomicInteger waiting = new AtomicInteger();
    private final int port;
    private volatile Duration delay = Duration.ZERO;

    QuickModel() {
        port = vertx.createHttpServer(new HttpServerOptions().setAcceptBacklog(1024))
                .requestHandler(request -> request.body().onSuccess(body -> reply(request, body.toString())))
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .actualPort();
    }

    static Map<String, Object> question(int number) {
        return Map.of("question", "How many books are longer than " + number + " pages?");
    }

    /** Each model has a path of its own, so that a request need not be parsed to tell them apart. */
    Map<String, String> variables() {
        String url = "http://127.0.0.1:" + port;
        return Map.of(
                "CANDOR_MODEL",
                "openai:first",
                "CANDOR_MODEL_URL",
                url + "/first",
                "CANDOR_SECOND_MODEL",
                "openai:second",
                "CANDOR_SECOND_MODEL_URL",
                url + "/second");
    }

    String urlForVanna() {
        return "http://127.0.0.1:" + port + "/vanna";
    }

    void take(Duration time) {
        delay = time;
    }

    int callsWaiting() {
        return waiting.get();
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }

    private void reply(HttpServerRequest request, String body) {
        String reply = replyTo(request.path(), body);
        Runnable send = () -> {
            waiting.decrementAndGet();
            request.response().putHeader("Content-Type", "application/json").end(reply);
        };
        waiting.incrementAndGet();
        if (delay.isZero()) {
            send.run();
        } else {
            vertx.setTimer(delay.toMillis(), timer -> send.run());
        }
    }

    private static String replyTo(String path, String body) {
        if (path.startsWith("/vanna")) {
            return body.contains("\"tool_call_id\"") ? SENTENCE : TOOL_CALL;
        }
        String draft = path.startsWith("/first") ? FIRST_DRAFT : SECOND_DRAFT;
        return body.contains("\"decision\"") ? PLAN : draft;
    }

    private static String completion(Map<String, Object> said) {
        return completion(Json.text(said));
    }

    private static String completion(String said) {
        return """
                {"choices": [{"finish_reason": "stop", "message": {"role": "assistant", "content": %s}}]}""".formatted(Json.text(said));
    }
}
