package dev.candor.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.candor.message.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A model that says what a test tells it to, behind real HTTP. It speaks OpenAI's protocol, Ollama's and Anthropic's. */
public final class StubModel implements AutoCloseable {
    private static final int BACKLOG = 1024;

    /** One request. {@code schema} is {@code plan} or {@code draft}, and {@code prompt} is all the messages' text. */
    public record Call(String model, String schema, String prompt, JsonNode body) {
        public boolean wantsPlan() {
            return schema.equals("plan");
        }
    }

    public sealed interface Reply {}

    /** The model's words. It was cut off unless {@code complete}, and gives token counts only if {@code counted}. */
    public record Text(String content, boolean complete, boolean counted) implements Reply {}

    public record Status(int code, Map<String, String> headers, String body) implements Reply {}

    /** Called on a thread for each request, so it may block. */
    public interface Script {
        Reply reply(Call call) throws InterruptedException;
    }

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        // Past 200 by default, the server closes a connection that its client believes to be reusable.
        System.setProperty("sun.net.httpserver.maxIdleConnections", "4096");
    }

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Queue<Call> calls = new ConcurrentLinkedQueue<>();
    private volatile Script script = call -> new Status(400, Map.of(), "no script");

    public StubModel() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), BACKLOG);
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    public static Reply says(String content) {
        return new Text(content, true, true);
    }

    public static Reply plansSql(String... tables) {
        return says(Json.text(Map.of("decision", "sql", "tables", List.of(tables))));
    }

    public static Reply drafts(String sql) {
        return says(Json.text(Map.of("intent", "read", "sql", sql)));
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
    }

    /** Replaces the script, and forgets the calls so far. */
    public void follow(Script next) {
        calls.clear();
        script = next;
    }

    public List<Call> calls() {
        return List.copyOf(calls);
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            JsonNode body = Json.MAPPER.readTree(exchange.getRequestBody());
            var call = new Call(
                    body.path("model").asText(),
                    body.path("response_format")
                            .path("json_schema")
                            .path("name")
                            .asText(),
                    promptOf(body),
                    body);
            calls.add(call);
            Reply reply = script.reply(call);
            Status response = reply instanceof Text text
                    ? new Status(
                            200,
                            Map.of(),
                            Json.text(envelope(exchange.getRequestURI().getPath(), call, text)))
                    : (Status) reply;
            byte[] bytes = response.body().getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            response.headers().forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(response.code(), bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static String promptOf(JsonNode body) {
        List<String> texts = new ArrayList<>(body.findValuesAsText("text"));
        texts.addAll(body.path("messages").findValuesAsText("content"));
        return String.join("\n", texts);
    }

    private static ObjectNode envelope(String path, Call call, Text text) {
        ObjectNode reply = Json.MAPPER.createObjectNode().put("id", "stub").put("model", call.model());
        if (path.endsWith("/messages")) {
            reply.put("stop_reason", text.complete() ? "end_turn" : "max_tokens");
            reply.putArray("content").addObject().put("type", "text").put("text", text.content());
            return text.counted() ? withUsage(reply, "input_tokens", "output_tokens") : reply;
        }
        if (path.endsWith("/api/chat")) {
            reply.put("done", true).put("done_reason", text.complete() ? "stop" : "length");
            reply.putObject("message").put("role", "assistant").put("content", text.content());
            return text.counted() ? reply.put("prompt_eval_count", 100).put("eval_count", 20) : reply;
        }
        ObjectNode choice =
                reply.putArray("choices").addObject().put("finish_reason", text.complete() ? "stop" : "length");
        choice.putObject("message").put("role", "assistant").put("content", text.content());
        return text.counted() ? withUsage(reply, "prompt_tokens", "completion_tokens") : reply;
    }

    private static ObjectNode withUsage(ObjectNode reply, String inputField, String outputField) {
        reply.putObject("usage").put(inputField, 100).put(outputField, 20);
        return reply;
    }
}
