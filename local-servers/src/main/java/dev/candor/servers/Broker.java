package dev.candor.servers;

import dev.candor.message.Route;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/**
 * A single Kafka node on loopback, with Candor's topics. Its arguments are a data folder, the clients' port, the
 * controller's port, the topic prefix, a file to which it writes its pid once the topics exist, and the names of any
 * tenants.
 */
public final class Broker {
    private static final int PARTITIONS = 3;

    private Broker() {}

    public static void main(String[] args) throws Exception {
        // Kafka's own threads would keep a broker that failed to start alive.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            thread.getThreadGroup().uncaughtException(thread, failure);
            Runtime.getRuntime().halt(1);
        });
        String folder = args[0];
        String address = "127.0.0.1:" + args[1];
        KafkaConfig config = config(folder, address, "127.0.0.1:" + args[2]);
        if (!Files.exists(Path.of(folder, "meta.properties"))) {
            format(folder, config.nodeId());
        }
        var server = new KafkaRaftServer(config, Time.SYSTEM);
        server.startup();
        Runtime.getRuntime().addShutdownHook(new Thread(server::shutdown));
        createTopics(address, args[3], List.of(args).subList(5, args.length));
        Files.writeString(
                Path.of(args[4]), Long.toString(ProcessHandle.current().pid()));
        server.awaitShutdown();
    }

    private static KafkaConfig config(String folder, String address, String controller) throws IOException {
        var properties = new Properties();
        try (InputStream fixed = Broker.class.getResourceAsStream("/broker.properties")) {
            properties.load(fixed);
        }
        properties.setProperty("log.dirs", folder);
        properties.setProperty("listeners", "PLAINTEXT://" + address + ",CONTROLLER://" + controller);
        properties.setProperty("controller.quorum.voters", "1@" + controller);
        return KafkaConfig.fromProps(properties, false);
    }

    private static void format(String folder, int node) throws Exception {
        new Formatter()
                .setPrintStream(System.out)
                .setNodeId(node)
                .setClusterId(Uuid.randomUuid().toString())
                .addDirectory(folder)
                .setMetadataLogDirectory(folder)
                .setControllerListenerName("CONTROLLER")
                .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                .run();
    }

    private static void createTopics(String address, String prefix, List<String> tenants)
            throws InterruptedException, ExecutionException {
        try (Admin admin = Admin.create(Map.of(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, address))) {
            Set<String> existing = admin.listTopics().names().get();
            List<NewTopic> missing = Route.all(tenants).stream()
                    .filter(route -> !existing.contains(route.named(prefix)))
                    .map(route -> describe(route, prefix))
                    .toList();
            admin.createTopics(missing).all().get();
            // Starts the group coordinator, which the services would otherwise back off and wait for.
            admin.listConsumerGroupOffsets(prefix).all().get();
        }
    }

    private static NewTopic describe(Route route, String prefix) {
        Map<String, String> cleanup = route.topic()
                .retention()
                .map(kept -> Map.of(TopicConfig.RETENTION_MS_CONFIG, Long.toString(kept.toMillis())))
                .orElse(Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT));
        return new NewTopic(route.named(prefix), PARTITIONS, (short) 1).configs(cleanup);
    }
}
