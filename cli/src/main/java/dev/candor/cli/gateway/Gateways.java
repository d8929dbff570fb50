package dev.candor.cli.gateway;

import dev.candor.cli.CommandException;
import dev.candor.cli.stack.StackControl;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;

/** Finds the gateway that a command should call: {@code CANDOR_URL}, else the local stack's. */
public final class Gateways {
    private Gateways() {}

    /** Starts the local stack, or what has died of it, if need be. */
    public static GatewayClient starting(CommandSpec command) throws IOException, InterruptedException {
        Optional<URI> remote = remote();
        return clientOf(
                remote.isPresent() ? remote.get() : StackControl.of(command).ensureUp());
    }

    public static GatewayClient running(CommandSpec command) throws IOException {
        Optional<URI> remote = remote();
        URI url = remote.isPresent()
                ? remote.get()
                : StackControl.of(command).stack().status().url();
        if (url == null) {
            throw new CommandException("The local stack is not running: run `candor up`, or set CANDOR_URL.");
        }
        return clientOf(url);
    }

    private static GatewayClient clientOf(URI url) {
        return new GatewayClient(url, System.getenv().getOrDefault("CANDOR_TOKEN", ""));
    }

    public static Optional<URI> remote() {
        return Optional.ofNullable(System.getenv("CANDOR_URL"))
                .filter(url -> !url.isEmpty())
                .map(Gateways::parse);
    }

    private static URI parse(String text) {
        String mistake = "CANDOR_URL must look like https://HOST:PORT, with any credential in CANDOR_TOKEN.";
        if (!text.strip().matches("(?i)https?://[^/@?#]+(/[^?#]*)?")) {
            throw new CommandException(mistake);
        }
        try {
            return new URI(text.strip());
        } catch (URISyntaxException e) {
            throw new CommandException(mistake, e);
        }
    }
}
