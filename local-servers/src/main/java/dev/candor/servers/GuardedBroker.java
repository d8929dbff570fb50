package dev.candor.servers;

import dev.candor.message.Topic;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.common.utils.Utils;

/**
 * The Compose file's Kafka node, with Candor's topics, accounts and rights. Its arguments are an address that it may
 * administer itself on, a properties file of each account's password, a file that it creates once all is in place, and
 * broker settings as {@code name=value}.
 */
public final class GuardedBroker {
    private static final int PARTITIONS = 3;

    private GuardedBroker() {}

    public static void main(String[] args) throws Exception {
        Properties passwords = Utils.loadProps(args[1]);
        KafkaRaftServer server = Node.start(Node.settingsOf(List.of(args).subList(3, args.length)));
        try (Admin admin = Admin.create(Map.of(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, args[0]))) {
            var cluster = new Cluster(admin, Topic.DEFAULT_PREFIX, List.of());
            for (String account : passwords.stringPropertyNames()) {
                cluster.setPassword(account, passwords.getProperty(account));
            }
            cluster.createTopics(PARTITIONS);
            cluster.grantRights("User:");
        }
        Files.writeString(Path.of(args[2]), "");
        server.awaitShutdown();
    }
}
