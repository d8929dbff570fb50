package dev.candor.cli.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.cli.CommandException;
import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.message.Question;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Calls a gateway's REST interface, from any number of threads. It uses {@link HttpURLConnection} because the JDK's
 * newer client sets up TLS even for a local call, which would take much of a command's time.
 */
public final class GatewayClient {
    private static final String WAIT = "?wait=30";
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration READ_TIMEOUT = Duration.ofMinutes(10);
    private static final Duration BETWEEN_POLLS = Duration.ofMillis(200);

    static {
        // Otherwise a dropped connection would silently ask the question twice.
        System.setProperty("sun.net.http.retryPost", "false");
    }

    private record Reply(int status, String body) {}

    private record Accepted(@Nullable String runId) {}

    private record Problem(@Nullable String title, @Nullable String detail) {}

    private final String url;
    private final String token;

    /** The token is sent as a bearer credential, unless it is empty. */
    public GatewayClient(URI url, String token) {
        this.url = url.toString().replaceFirst("/+$", "");
        this.token = token.strip();
        if (!this.token.matches("\\p{Graph}*")) {
            throw new CommandException("CANDOR_TOKEN holds a space or a character that no token has: copy it again.");
        }
    }

    /** Waits for the answer for as long as it takes. {@code whenSlow} is told the run's id if that is over 30 s. */
    public Answer ask(Question question, Consumer<String> whenSlow) throws InterruptedException {
        Reply reply = send("/v1/questions" + WAIT, Json.bytes(question));
        if (reply.status() == HttpURLConnection.HTTP_ACCEPTED) {
            String runId = read(reply, Accepted.class).runId();
            if (runId == null) {
                throw notAGateway();
            }
            whenSlow.accept(runId);
            while (reply.status() == HttpURLConnection.HTTP_ACCEPTED) {
                Thread.sleep(BETWEEN_POLLS.toMillis());
                reply = send(runPath(runId) + WAIT, null);
            }
        }
        Answer answer = read(reply, Answer.class);
        if (answer.status() == null) {
            throw notAGateway();
        }
        return answer;
    }

    public <T> T get(String path, Class<T> type) {
        return read(send(path, null), type);
    }

    public <T> T post(String path, Object body, Class<T> type) {
        return read(send(path, Json.bytes(body)), type);
    }

    /** Posts one JSON-RPC message to the MCP door. The reply is empty for a notification. */
    public String relay(String message) {
        return send("/mcp", message.getBytes(UTF_8)).body();
    }

    public static String runPath(String runId) {
        return "/v1/runs/" + URLEncoder.encode(runId, UTF_8).replace("+", "%20");
    }

    private Reply send(String path, byte @Nullable [] body) {
        Reply reply;
        try {
            reply = exchange((HttpURLConnection) URI.create(url + path).toURL().openConnection(), body);
        } catch (IOException e) {
            throw new CommandException(
                    "The gateway at %s cannot be reached (%s): check CANDOR_URL, or run `candor up`."
                            .formatted(url, causeOf(e)),
                    e);
        }
        if (reply.status() >= HttpURLConnection.HTTP_MULT_CHOICE) {
            throw new GatewayException(reply.status(), explain(reply));
        }
        return reply;
    }

    private Reply exchange(HttpURLConnection http, byte @Nullable [] body) throws IOException {
        http.setConnectTimeout((int) CONNECT_TIMEOUT.toMillis());
        http.setReadTimeout((int) READ_TIMEOUT.toMillis());
        http.setInstanceFollowRedirects(false);
        http.setRequestProperty("Accept", "application/json, application/problem+json, text/event-stream");
        if (!token.isEmpty()) {
            http.setRequestProperty("Authorization", "Bearer " + token);
        }
        if (body != null) {
            http.setDoOutput(true);
            http.setRequestProperty("Content-Type", "application/json");
            try (OutputStream out = http.getOutputStream()) {
                out.write(body);
            }
        }
        int status = http.getResponseCode();
        try (InputStream in =
                status < HttpURLConnection.HTTP_BAD_REQUEST ? http.getInputStream() : http.getErrorStream()) {
            return new Reply(status, in == null ? "" : new String(in.readAllBytes(), UTF_8));
        }
    }

    private String explain(Reply reply) {
        if (reply.status() == HttpURLConnection.HTTP_UNAUTHORIZED) {
            return token.isEmpty()
                    ? "The gateway at " + url + " needs a credential: set CANDOR_TOKEN."
                    : "The gateway at " + url
                            + " did not accept CANDOR_TOKEN: check that it is whole and has not expired.";
        }
        return parse(reply, Problem.class)
                .map(problem -> problem.detail() == null ? problem.title() : problem.detail())
                .orElse("%s answered with HTTP status %d: check CANDOR_URL, or the gateway's log."
                        .formatted(url, reply.status()));
    }

    private <T> T read(Reply reply, Class<T> type) {
        return parse(reply, type).orElseThrow(this::notAGateway);
    }

    private static <T> Optional<T> parse(Reply reply, Class<T> type) {
        try {
            return Optional.ofNullable(Json.read(reply.body(), type));
        } catch (UncheckedIOException e) {
            return Optional.empty();
        }
    }

    private CommandException notAGateway() {
        return new CommandException(url + " does not answer as a Candor gateway does: check CANDOR_URL.");
    }

    private static String causeOf(IOException failure) {
        if (failure instanceof UnknownHostException) {
            return "no such host";
        }
        return failure instanceof SocketTimeoutException ? "timed out" : String.valueOf(failure.getMessage());
    }
}
