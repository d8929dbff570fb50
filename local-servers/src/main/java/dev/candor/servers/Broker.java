package dev.candor.servers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;

/**
 * A single Kafka node on loopback, with Candor's topics. Its arguments are a data folder, the clients' port, the
 * controller's port, the topic prefix, a file to which it writes its pid once the topics exist, and the names of any
 * tenants.
 */
public final class Broker {
    private static final int PARTITIONS = 3;

    private Broker() {}

    public static void main(String[] args) throws Exception {
        String address = "127.0.0.1:" + args[1];
        String controller = "127.0.0.1:" + args[2];
        String prefix = args[3];
        KafkaRaftServer server = Node.start(Map.of(
                "log.dirs", args[0],
                "listeners", "PLAINTEXT://" + address + ",CONTROLLER://" + controller,
                "controller.quorum.voters", "1@" + controller));
        try (Admin admin = Admin.create(Map.of(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, address))) {
            new Cluster(admin, prefix, List.of(args).subList(5, args.length)).createTopics(PARTITIONS);
            // Starts the group coordinator, which the services would otherwise back off and wait for.
            admin.listConsumerGroupOffsets(prefix).all().get();
        }
        Files.writeString(
                Path.of(args[4]), Long.toString(ProcessHandle.current().pid()));
        server.awaitShutdown();
    }
}
