package dev.candor.servers;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** One Kafka process that is both controller and broker. */
public final class Node {
    private Node() {}

    /** Runs a node with no topics. Each argument is a broker setting, as {@code name=value}. */
    public static void main(String[] args) throws Exception {
        start(settingsOf(List.of(args))).awaitShutdown();
    }

    static Map<String, String> settingsOf(List<String> arguments) {
        return arguments.stream()
                .map(argument -> argument.split("=", 2))
                .collect(Collectors.toMap(setting -> setting[0], setting -> setting[1]));
    }

    /** The settings are added to {@code broker.properties}. From here on, a failure of this thread ends the process. */
    static KafkaRaftServer start(Map<String, String> settings) throws Exception {
        // Kafka's own threads would keep a broker that failed to start alive.
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> {
            thread.getThreadGroup().uncaughtException(thread, failure);
            Runtime.getRuntime().halt(1);
        });
        var properties = new Properties();
        try (InputStream fixed = Node.class.getResourceAsStream("/broker.properties")) {
            properties.load(fixed);
        }
        properties.putAll(settings);
        KafkaConfig config = KafkaConfig.fromProps(properties, false);
        String folder = properties.getProperty("log.dirs");
        if (!Files.exists(Path.of(folder, "meta.properties"))) {
            format(folder, config.nodeId());
        }
        var server = new KafkaRaftServer(config, Time.SYSTEM);
        server.startup();
        Runtime.getRuntime().addShutdownHook(new Thread(server::shutdown));
        return server;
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
}
