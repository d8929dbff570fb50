package dev.candor.stack;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/**
 * Where each part listens, on loopback. A part keeps its port for as long as nothing else takes it.
 *
 * @param controller the broker's second port
 */
record Ports(Map<Part, Integer> parts, int controller) {
    static final String HOST = "127.0.0.1";

    // Below the ports that Linux and macOS give to outgoing connections, one of which could take a stopped part's.
    private static final int LOWEST = 10_000;
    private static final int HIGHEST = 32_000;

    Ports {
        if (!parts.keySet().containsAll(List.of(Part.values()))) {
            throw new IllegalArgumentException("A part has no port");
        }
    }

    static Ports free() {
        Map<Part, Integer> parts = new EnumMap<>(Part.class);
        for (Part part : Part.values()) {
            parts.put(part, freePort(parts.values()));
        }
        return new Ports(parts, freePort(parts.values()));
    }

    int of(Part part) {
        return requireNonNull(parts.get(part));
    }

    String address(Part part) {
        return HOST + ":" + of(part);
    }

    URI url(Part service) {
        return URI.create("http://" + address(service));
    }

    /** Moves each stopped part whose port another program has taken. */
    Ports avoidingTaken(Set<Part> running, Consumer<String> progress) {
        Map<Part, Integer> moved = new EnumMap<>(parts);
        for (Part part : Part.values()) {
            if (!running.contains(part) && !isFree(of(part))) {
                moved.put(part, freePort(moved.values()));
                progress.accept("Another program has taken port %d, so the %s moves to %d."
                        .formatted(of(part), part.id(), moved.get(part)));
            }
        }
        boolean keep = running.contains(Part.BROKER) || isFree(controller);
        return new Ports(moved, keep ? controller : freePort(moved.values()));
    }

    Ports withGatewayAt(int port) {
        if (port == of(Part.GATEWAY)) {
            return this;
        }
        if (!isFree(port)) {
            throw new StackException("Port " + port
                    + " is taken or not allowed: stop the program on it, or choose another with --port.");
        }
        Map<Part, Integer> moved = new EnumMap<>(parts);
        moved.put(Part.GATEWAY, port);
        return new Ports(moved, controller);
    }

    private static int freePort(Collection<Integer> chosen) {
        return ThreadLocalRandom.current()
                .ints(1000, LOWEST, HIGHEST)
                .filter(port -> !chosen.contains(port) && isFree(port))
                .findFirst()
                .orElseThrow(() -> new StackException(
                        "No port on " + HOST + " can be opened: check that this machine allows local servers."));
    }

    private static boolean isFree(int port) {
        try (var socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
