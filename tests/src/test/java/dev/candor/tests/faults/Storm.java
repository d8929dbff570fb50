package dev.candor.tests.faults;

import dev.candor.contract.Dialect;
import dev.candor.stack.Part;
import dev.candor.testing.StubModel;
import dev.candor.tests.Pipeline;
import dev.candor.tests.Replica;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** A seeded series of faults that the pipeline should ride out, each struck while questions are in flight. */
final class Storm {
    private static final int KILLED_TOGETHER = 3;
    private static final Duration ASKING = Duration.ofSeconds(1);
    private static final Duration SHORT_OUTAGE = Duration.ofMillis(1200);

    private interface Blow {
        void strike() throws Exception;
    }

    private record Fault(String name, Blow blow) {}

    private final Rig rig;
    private final Traffic traffic;
    private final List<Fault> faults = new ArrayList<>();
    private int kills;

    /** Every part is killed once in each round. */
    Storm(Rig rig, Traffic traffic, int rounds, long seed) {
        this.rig = rig;
        this.traffic = traffic;
        var random = new Random(seed);
        for (int round = 0; round < rounds; round++) {
            List<Part> parts = new ArrayList<>(List.of(Part.values()));
            Collections.shuffle(parts, random);
            for (int first = 0; first < parts.size(); first += KILLED_TOGETHER) {
                List<Part> victims = parts.subList(first, Math.min(first + KILLED_TOGETHER, parts.size()));
                faults.add(new Fault("kill -9 " + victims, () -> kill(victims)));
            }
        }
        faults.add(new Fault("source down", () -> brieflySource(rig.cable::cut)));
        faults.add(new Fault("source slow", () -> brieflySource(() -> rig.cable.slow(Duration.ofMillis(50)))));
        faults.add(new Fault("source drops connections", rig.cable::dropConnections));
        faults.add(new Fault("model down", () -> brieflyModel(call -> new StubModel.Status(503, Map.of(), ""))));
        faults.add(new Fault("model slow", () -> brieflyModel(Storm::slowReply)));
        faults.add(new Fault(
                "model limits the rate",
                () -> brieflyModel(call -> new StubModel.Status(429, Map.of("Retry-After", "1"), ""))));
        faults.add(new Fault("replicas join and leave", this::visitReplicas));
        Stream.of(Part.values())
                .filter(Part::isService)
                .forEach(service -> faults.add(new Fault("restart " + service, () -> restart(service))));
        Collections.shuffle(faults, random);
    }

    /** Asks at least this many questions, spread over the faults. */
    void blow(int questions) throws Exception {
        int half = questions / faults.size() / 2 + 1;
        ExecutorService asker = Executors.newSingleThreadExecutor();
        try {
            for (Fault fault : faults) {
                System.out.println(Instant.now() + " " + fault.name());
                traffic.stream(half, Duration.ZERO);
                Future<?> asking = asker.submit(() -> {
                    traffic.stream(half, ASKING);
                    return null;
                });
                fault.blow().strike();
                asking.get();
            }
        } finally {
            asker.shutdownNow();
        }
    }

    int kills() {
        return kills;
    }

    private void kill(List<Part> victims) throws Exception {
        rig.kill(victims);
        kills += victims.size();
        rig.pipeline.up();
    }

    private void restart(Part service) throws Exception {
        rig.stop(service);
        rig.pipeline.up();
    }

    /** Ends only once the source has answered again, so that two short outages never add up to a long one. */
    private void brieflySource(Blow blow) throws Exception {
        blow.strike();
        Thread.sleep(SHORT_OUTAGE.toMillis());
        rig.cable.mend();
        traffic.answerTo(traffic.ask(Kind.CALLER_SQL, Rig.SHOP));
    }

    private void brieflyModel(StubModel.Script script) throws InterruptedException {
        rig.model.follow(script);
        Thread.sleep(SHORT_OUTAGE.toMillis());
        rig.model.follow(Kind::soundReply);
        traffic.answerTo(traffic.ask(Kind.GENERATED, Rig.SHOP));
    }

    /** The second answerer holds another version of the contract, and the second sink takes over from the first. */
    private void visitReplicas() throws Exception {
        Path contracts = Pipeline.scratch("replica-contracts");
        String later = Rig.contract(Rig.SHOP, Dialect.POSTGRESQL).replace("version: \"1\"", "version: \"2\"");
        Files.writeString(contracts.resolve("shop.yaml"), later);
        Map<String, String> settings = new HashMap<>(rig.variables);
        settings.put("CANDOR_CONTRACTS", contracts.toString());
        try (Replica answerer = Replica.start(rig.pipeline, Part.ANSWERER, settings);
                Replica sink = Replica.start(rig.pipeline, Part.SINK, settings)) {
            answerer.awaitReady();
            sink.awaitReady();
            traffic.stream(20, Duration.ZERO);
            kill(List.of(Part.SINK));
            traffic.stream(20, ASKING);
        }
    }

    private static StubModel.Reply slowReply(StubModel.Call call) throws InterruptedException {
        Thread.sleep(SHORT_OUTAGE.toMillis());
        return Kind.soundReply(call);
    }
}
