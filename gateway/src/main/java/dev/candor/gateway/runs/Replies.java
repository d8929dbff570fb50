package dev.candor.gateway.runs;

import static java.util.Objects.requireNonNullElse;

import dev.candor.gateway.runs.RunState.Ended;
import dev.candor.message.Answer;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The latest answers, up to a number of bytes, and whoever waits for one that has not come. */
final class Replies {
    /** What an entry takes beside its answer: the key, the map's node and the object headers. */
    private static final int ENTRY_BYTES = 200;

    private record Waiter(UniEmitter<? super Ended> emitter) {}

    private final Map<String, Ended> oldestFirst = new LinkedHashMap<>();
    private final Map<String, Set<Waiter>> waiting = new HashMap<>();
    private final long capacity;
    private long size;

    Replies(long capacity) {
        this.capacity = capacity;
    }

    /** If redelivery ends a run twice, its first answer stands. */
    void add(Answer answer) {
        var ended = new Ended(answer);
        store(answer.runId(), ended).forEach(waiter -> waiter.emitter().complete(ended));
    }

    synchronized Optional<Ended> find(String runId) {
        return Optional.ofNullable(oldestFirst.get(runId));
    }

    /** Never completes if the answer never comes. Cancelling it leaves nothing behind. */
    Uni<Ended> await(String runId) {
        return Uni.createFrom().emitter(emitter -> {
            var waiter = new Waiter(emitter);
            enrol(runId, waiter).ifPresent(emitter::complete);
            emitter.onTermination(() -> withdraw(runId, waiter));
        });
    }

    synchronized int runsAwaited() {
        return waiting.size();
    }

    private synchronized Set<Waiter> store(String runId, Ended ended) {
        if (oldestFirst.putIfAbsent(runId, ended) == null) {
            size += weight(ended);
        }
        Iterator<Ended> oldest = oldestFirst.values().iterator();
        while (size > capacity) {
            size -= weight(oldest.next());
            oldest.remove();
        }
        return requireNonNullElse(waiting.remove(runId), Set.of());
    }

    /** Returns the answer instead, if it is here already. */
    private synchronized Optional<Ended> enrol(String runId, Waiter waiter) {
        Optional<Ended> known = find(runId);
        if (known.isEmpty()) {
            waiting.computeIfAbsent(runId, id -> new HashSet<>()).add(waiter);
        }
        return known;
    }

    private synchronized void withdraw(String runId, Waiter waiter) {
        Set<Waiter> waiters = waiting.get(runId);
        if (waiters != null && waiters.remove(waiter) && waiters.isEmpty()) {
            waiting.remove(runId);
        }
    }

    private static int weight(Ended ended) {
        return ended.json().length + ENTRY_BYTES;
    }
}
