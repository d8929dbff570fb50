package dev.candor.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.cli.gateway.Gateways;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(name = "mcp", description = "Serve MCP on standard input and output, for CANDOR_URL or else the local stack.")
public final class McpCommand implements Callable<Integer> {
    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandSpec spec;

    @Override
    public Integer call() throws IOException, InterruptedException {
        var relay = new Relay(Gateways.starting(spec)::relay, spec.commandLine().getOut());
        relay.serve(new BufferedReader(new InputStreamReader(System.in, UTF_8)));
        return 0;
    }
}
