package dev.candor.cli.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.candor.cli.CommandException;
import dev.candor.message.Answer;
import dev.candor.message.Question;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GatewayClientTest {
    private static final Question QUESTION = Question.inWords("Receita em São Paulo?", null, null);

    private record Reply(int status, String body) {}

    private final Queue<Reply> replies = new ConcurrentLinkedQueue<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private GatewayClient client;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            requests.add(String.join(
                    " ",
                    exchange.getRequestMethod(),
                    exchange.getRequestURI().toString(),
                    exchange.getRequestHeaders().getFirst("Authorization"),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            Reply reply = replies.remove();
            exchange.sendResponseHeaders(reply.status(), 0);
            exchange.getResponseBody().write(reply.body().getBytes(UTF_8));
            exchange.close();
        });
        server.start();
        client = new GatewayClient(
                URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/base/"), "key\n");
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void followsASlowRunToItsAnswer() throws InterruptedException {
        replies.add(new Reply(202, "{\"run_id\": \"r/1\"}"));
        replies.add(new Reply(202, "{\"run_id\": \"r/1\"}"));
        replies.add(new Reply(200, "{\"run_id\": \"r/1\", \"status\": \"answered\"}"));
        List<String> slow = new ArrayList<>();

        assertThat(client.ask(QUESTION, slow::add).status()).isEqualTo(Answer.Status.ANSWERED);

        assertThat(slow).containsExactly("r/1");
        assertThat(requests)
                .containsExactly(
                        "POST /base/v1/questions?wait=30 Bearer key {\"question\":\"Receita em São Paulo?\"}",
                        "GET /base/v1/runs/r%2F1?wait=30 Bearer key ",
                        "GET /base/v1/runs/r%2F1?wait=30 Bearer key ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            429 | {"title": "Too many", "detail": "Wait a second."} | Wait a second.
            401 | {}                                                | did not accept CANDOR_TOKEN
            502 | <html>Bad gateway</html>                          | answered with HTTP status 502
            200 | <html>Sign in</html>                              | does not answer as a Candor gateway
            200 | {"hello": 1}                                      | does not answer as a Candor gateway
            """)
    void anErrorIsOneSentence(int status, String body, String sentence) {
        replies.add(new Reply(status, body));

        assertThatThrownBy(() -> client.ask(QUESTION, runId -> {}))
                .isInstanceOf(CommandException.class)
                .hasMessageContaining(sentence);
    }

    @Test
    void aStoppedGatewayIsNamed() {
        server.stop(0);

        assertThatThrownBy(() -> client.ask(QUESTION, runId -> {})).hasMessageContaining("/base cannot be reached");
    }
}
