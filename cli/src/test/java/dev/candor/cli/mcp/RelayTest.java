package dev.candor.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.cli.CommandException;
import dev.candor.message.Json;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class RelayTest {
    @Test
    void aWaitingCallHoldsUpNoOther() throws Exception {
        var secondArrived = new CompletableFuture<String>();
        UnaryOperator<String> gateway = message -> {
            if (message.contains("fast")) {
                secondArrived.complete("slow");
                return "fast";
            }
            return secondArrived.join();
        };

        List<String> responses = relay(gateway, """
                {"id": 1, "method": "slow"}

                {"method": "notifications/initialized"}
                {"id": 2, "method": "fast"}
                """);

        assertThat(responses).containsExactlyInAnyOrder("slow", "fast");
    }

    @Test
    void everyFailureIsAnErrorThatTheClientCanMatchToItsRequest() throws Exception {
        UnaryOperator<String> gateway = message -> {
            throw new CommandException("Set CANDOR_TOKEN.");
        };

        assertThat(relay(gateway, "{oops\n[]\n{\"id\": \"a\", \"method\": \"ping\"}\n"))
                .map(line -> Json.read(line, JsonNode.class))
                .map(response -> response.get("id") + " " + response.at("/error/code"))
                .containsExactlyInAnyOrder("null -32700", "null -32600", "\"a\" -32603");
    }

    private static List<String> relay(UnaryOperator<String> gateway, String input) throws Exception {
        var out = new StringWriter();
        new Relay(gateway, new PrintWriter(out)).serve(new BufferedReader(new StringReader(input)));
        return out.toString().lines().toList();
    }
}
