package dev.candor.cli.mcp;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.cli.CommandException;
import dev.candor.message.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;

/** Passes JSON-RPC messages, one a line, to the gateway's MCP door. A slow call holds up no other. */
final class Relay {
    private static final int MOST_AT_ONCE = 32;
    private static final int PARSE_ERROR = -32700;
    private static final int INVALID_REQUEST = -32600;
    private static final int INTERNAL_ERROR = -32603;

    private final UnaryOperator<String> gateway;
    private final PrintWriter out;

    Relay(UnaryOperator<String> gateway, PrintWriter out) {
        this.gateway = gateway;
        this.out = out;
    }

    /** Returns once the input has ended and every request has its response. */
    void serve(BufferedReader in) throws IOException, InterruptedException {
        var free = new Semaphore(MOST_AT_ONCE);
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                String message = line;
                free.acquire();
                threads.execute(() -> {
                    try {
                        respondTo(message).ifPresent(this::write);
                    } finally {
                        free.release();
                    }
                });
            }
            free.acquire(MOST_AT_ONCE);
        } finally {
            threads.shutdown();
        }
    }

    private Optional<String> respondTo(String line) {
        JsonNode message;
        try {
            message = Json.MAPPER.readTree(line);
        } catch (JsonProcessingException e) {
            return error(NullNode.instance, PARSE_ERROR, "The line is not valid JSON.");
        }
        if (!message.isObject() && !message.isMissingNode()) {
            return error(NullNode.instance, INVALID_REQUEST, "A message must be one JSON object.");
        }
        // The gateway keeps no session, so a notification has nothing there to act on.
        if (!message.has("id") || !message.has("method")) {
            return Optional.empty();
        }
        try {
            return Optional.of(gateway.apply(line));
        } catch (CommandException e) {
            return error(message.get("id"), INTERNAL_ERROR, requireNonNull(e.getMessage()));
        }
    }

    private synchronized void write(String response) {
        out.print(response + "\n");
        out.flush();
    }

    private static Optional<String> error(JsonNode id, int code, String message) {
        ObjectNode response =
                Json.MAPPER.createObjectNode().put("jsonrpc", "2.0").set("id", id);
        response.putObject("error").put("code", code).put("message", message);
        return Optional.of(response.toString());
    }
}
