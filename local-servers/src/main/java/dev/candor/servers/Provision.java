package dev.candor.servers;

import static java.util.Objects.requireNonNullElse;

import dev.candor.message.Tenants;
import dev.candor.message.Topic;
import java.io.IOException;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.utils.Utils;

/** Creates Candor's topics and rights on somebody else's Kafka, as an administrator. It reads the services' variables. */
public final class Provision {
    private static final String USAGE = """
            Usage: provision PARTITIONS [PRINCIPAL_PREFIX]
            Set CANDOR_KAFKA_BOOTSTRAP, and CANDOR_KAFKA_PROPERTIES to an administrator's client properties.
            With a prefix such as User:candor-, the planner's rights go to User:candor-planner, and so on.""";

    private Provision() {}

    public static void main(String[] args) throws InterruptedException {
        Optional<String> bootstrap = variable("CANDOR_KAFKA_BOOTSTRAP");
        if (bootstrap.isEmpty() || args.length < 1 || args.length > 2 || !args[0].matches("[1-9][0-9]{0,3}")) {
            System.err.println(USAGE);
            System.exit(2);
        }
        try (Admin admin = connect(bootstrap.orElseThrow())) {
            var cluster = new Cluster(
                    admin,
                    variable("CANDOR_TOPIC_PREFIX").orElse(Topic.DEFAULT_PREFIX),
                    Tenants.parse(variable("CANDOR_TENANTS").orElse("{}")).keySet());
            cluster.createTopics(Integer.parseInt(args[0])).forEach(topic -> System.out.println("Created " + topic));
            if (args.length == 2) {
                cluster.grantRights(args[1]);
                System.out.println("Granted the rights of " + args[1] + "*");
            }
        } catch (IOException | ExecutionException | KafkaException | IllegalArgumentException e) {
            System.err.println("Cannot provision Kafka: " + requireNonNullElse(e.getCause(), e));
            System.exit(1);
        }
    }

    private static Admin connect(String bootstrap) throws IOException {
        Optional<String> file = variable("CANDOR_KAFKA_PROPERTIES");
        Properties connection = file.isPresent() ? Utils.loadProps(file.get()) : new Properties();
        connection.put(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, bootstrap);
        return Admin.create(connection);
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isBlank());
    }
}
