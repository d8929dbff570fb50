package dev.candor.sink.chain;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.candor.message.Answer;
import dev.candor.message.Json;
import dev.candor.text.Digests;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** All that is computed with the chain key. Stored trails depend on these bytes, so none of them may ever change. */
public final class Chain {
    /** What a run's first entry follows. */
    public static final String START = "";

    private static final int SHORTEST_KEY = 32;

    private final List<String> keys;

    public Chain(List<String> keys) {
        this.keys = keys.stream().map(String::strip).toList();
        if (keys.isEmpty() || this.keys.stream().anyMatch(key -> key.length() < SHORTEST_KEY)) {
            throw new IllegalArgumentException("CANDOR_CHAIN_KEY must have at least 32 characters.");
        }
    }

    public Link link(Fact fact, int seq, String previousHash) {
        byte[] body = fact.body(seq);
        String hash = hash(keys.get(0), fact.runId(), previousHash, body);
        return new Link(fact.runId(), seq, fact.id(), new String(body, UTF_8), hash);
    }

    /** Says where a run's entries first fail to hold together. */
    public Optional<String> firstBreak(List<Link> links) {
        String previousHash = START;
        int expected = 1;
        for (Link link : links) {
            if (link.seq() != expected) {
                return Optional.of("Entry " + expected + " was removed.");
            }
            if (!follows(link, previousHash)) {
                return Optional.of("Entry " + expected + " was edited or moved, or chained with another key.");
            }
            previousHash = link.hash();
            expected++;
        }
        return Optional.empty();
    }

    /** Stands for an answer's content. The run's id goes in, so that equal results cannot be told to be equal. */
    public String digest(Answer answer) {
        return digest(keys.get(0), answer);
    }

    public boolean digested(Answer answer, String digest) {
        return keys.stream().anyMatch(key -> digest(key, answer).equals(digest));
    }

    public String seal(Instant horizon) {
        return seal(keys.get(0), horizon);
    }

    public boolean sealed(Instant horizon, String seal) {
        return keys.stream().anyMatch(key -> seal(key, horizon).equals(seal));
    }

    private boolean follows(Link link, String previousHash) {
        byte[] body = bytes(link.body());
        return keys.stream()
                .anyMatch(key -> hash(key, link.runId(), previousHash, body).equals(link.hash()));
    }

    private static String hash(String key, String runId, String previousHash, byte[] body) {
        return Digests.hmac(key, bytes("entry"), bytes(runId), bytes(previousHash), body);
    }

    private static String digest(String key, Answer answer) {
        byte[] content = Json.bytes(Arrays.asList(answer.answer(), answer.rows()));
        return Digests.hmac(key, bytes("answer"), bytes(answer.runId()), content);
    }

    private static String seal(String key, Instant horizon) {
        return Digests.hmac(key, bytes("horizon"), bytes(horizon.toString()));
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}
