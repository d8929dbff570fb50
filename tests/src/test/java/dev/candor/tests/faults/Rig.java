package dev.candor.tests.faults;

import static org.awaitility.Awaitility.await;

import dev.candor.contract.Dialect;
import dev.candor.stack.Part;
import dev.candor.stack.Settings;
import dev.candor.stack.StateFolder;
import dev.candor.testing.StubModel;
import dev.candor.testing.TestDatabase;
import dev.candor.tests.Bookshop;
import dev.candor.tests.Pipeline;
import dev.candor.warehouse.SourceAddress;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.awaitility.core.ConditionFactory;

/** A whole stack, and a hand on everything in it that can break. */
final class Rig implements AutoCloseable {
    /** On PostgreSQL, behind the cable. */
    static final String SHOP = "shop";

    /** The same shop on SQLite, which no fault of the first one touches. */
    static final String BRANCH = "branch";

    /** A source on PostgreSQL for which a test writes the tables and the contract. */
    static final String SPARE = "spare";

    static final String CURRENT_KEY = "the-key-that-signs-now-0123456789abcdef";
    static final String ROTATED_KEY = "the-key-that-signed-once-0123456789abcdef";
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final StubModel model = new StubModel();
    final Path contracts = Pipeline.scratch("fault-contracts");
    final TestDatabase spare = TestDatabase.create(Dialect.POSTGRESQL, "SELECT 1");
    final Map<String, String> variables = new HashMap<>(Pipeline.modelsAt(model));
    final Cable cable;
    final Pipeline pipeline;
    final Map<String, Object> kafka;
    final KafkaProducer<byte[], byte[]> producer;
    final Sink sink;

    Rig() throws Exception {
        variables.putAll(Bookshop.source(SHOP, Dialect.POSTGRESQL));
        String urlVariable = SourceAddress.variablePrefix(SHOP) + "URL";
        String direct = variables.get(urlVariable);
        int port = URI.create(direct.substring("jdbc:".length())).getPort();
        cable = new Cable(port);
        variables.put(urlVariable, direct.replace(":" + port + "/", ":" + cable.port() + "/"));
        variables.putAll(Bookshop.source(BRANCH, Dialect.SQLITE));
        variables.putAll(SourceAddress.parse(spare.url()).environment(SPARE));
        variables.put("CANDOR_PIPELINE_KEYS", CURRENT_KEY + "," + ROTATED_KEY);
        variables.put("CANDOR_OUTAGE_PATIENCE", "8s");
        variables.put("CANDOR_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
        write(SHOP, contract(SHOP, Dialect.POSTGRESQL));
        write(BRANCH, contract(BRANCH, Dialect.SQLITE));
        model.follow(Kind::soundReply);

        pipeline = Pipeline.start("faults", Settings.serving(contracts, variables));
        sink = Sink.of(pipeline);
        kafka = Map.of("bootstrap.servers", pipeline.stack().status().kafka());
        Map<String, Object> patient = new HashMap<>(kafka);
        patient.put("delivery.timeout.ms", Integer.MAX_VALUE);
        producer = new KafkaProducer<>(patient, new ByteArraySerializer(), new ByteArraySerializer());
    }

    /** The time limit is long, so that a busy machine makes no query too expensive. */
    static String contract(String name, Dialect dialect) {
        return Bookshop.contract(name, dialect).replace("statement_timeout_ms: 3000", "statement_timeout_ms: 30000");
    }

    static ConditionFactory eventually() {
        return await().atMost(Duration.ofMinutes(3)).pollInterval(Duration.ofMillis(250));
    }

    void write(String contract, String yaml) throws IOException {
        StateFolder.replace(contracts.resolve(contract + ".yaml"), yaml);
    }

    ProcessHandle process(Part part) throws IOException {
        return ProcessHandle.of(pipeline.stack().status().of(part).pid()).orElseThrow();
    }

    /** {@code kill -9}, of the parts and of every process that they have started. */
    void kill(List<Part> parts) throws IOException {
        var status = pipeline.stack().status();
        List<ProcessHandle> victims = parts.stream()
                .map(part -> ProcessHandle.of(status.of(part).pid()).orElseThrow())
                .toList();
        victims.stream()
                .flatMap(victim -> Stream.concat(Stream.of(victim), victim.descendants()))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
        victims.forEach(victim -> victim.onExit().join());
    }

    void stop(Part part) throws IOException {
        ProcessHandle process = process(part);
        process.destroy();
        process.onExit().join();
    }

    @Override
    public void close() throws IOException {
        producer.close(Duration.ZERO);
        pipeline.close();
        cable.close();
        model.close();
    }
}
