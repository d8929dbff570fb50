package dev.candor.tests.deploy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/**
 * Somebody else's Kafka, which creates no topic unasked and allows nothing without an ACL. It takes SCRAM over TLS at
 * {@code kafka:9093} and mutual TLS at {@code kafka:9094}. It acts on Strimzi's resources as Strimzi's operators do.
 */
final class StrictKafka implements AutoCloseable {
    private static final String LOGIN = "org.apache.kafka.common.security.scram.ScramLoginModule required";

    private final Host host;
    private final Certificate own;
    private final Admin admin;

    /** Only {@code client} can use mutual TLS. */
    StrictKafka(Host host, Certificate client) throws Exception {
        this.host = host;
        this.own = Certificate.of("kafka", host.folder("certificates"));
        Path keys = Files.writeString(host.folder("certificates").resolve("kafka.pem"), own.key() + own.certificate());
        Path trusted = Files.writeString(host.folder("certificates").resolve("clients.pem"), client.certificate());
        host.start(
                "kafka",
                Tool.ofTheJdk("java")
                        .command(
                                "-Xmx256m",
                                "-XX:+UseSerialGC",
                                "-XX:TieredStopAtLevel=1",
                                "-cp",
                                Host.image("tools").resolve("kafka/broker.jar").toString(),
                                "dev.candor.servers.Node",
                                "log.dirs=" + host.folder("kafka"),
                                "listeners=ADMIN://%s,SCRAM://%s,MUTUAL://%s,CONTROLLER://%s"
                                        .formatted(
                                                host.address("kafka:9092"),
                                                host.address("kafka:9093"),
                                                host.address("kafka:9094"),
                                                host.address("kafka:9090")),
                                "listener.security.protocol.map=ADMIN:PLAINTEXT,SCRAM:SASL_SSL,MUTUAL:SSL,CONTROLLER:PLAINTEXT",
                                "inter.broker.listener.name=ADMIN",
                                "controller.quorum.voters=1@" + host.address("kafka:9090"),
                                "sasl.enabled.mechanisms=SCRAM-SHA-512",
                                "listener.name.scram.scram-sha-512.sasl.jaas.config=" + LOGIN + ";",
                                "listener.name.mutual.ssl.client.auth=required",
                                "ssl.keystore.type=PEM",
                                "ssl.keystore.location=" + keys,
                                "ssl.truststore.type=PEM",
                                "ssl.truststore.location=" + trusted,
                                "authorizer.class.name=org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                                "super.users=User:ANONYMOUS"),
                Map.of());
        admin = Admin.create(Map.of("bootstrap.servers", host.address("kafka:9092"), "default.api.timeout.ms", (int)
                Host.STARTUP.toMillis()));
    }

    Admin admin() {
        return admin;
    }

    String authority() {
        return own.certificate();
    }

    void createTopic(JsonNode kafkaTopic) throws ExecutionException, InterruptedException {
        JsonNode spec = kafkaTopic.get("spec");
        var topic = new NewTopic(
                spec.get("topicName").asText(),
                spec.get("partitions").asInt(),
                spec.get("replicas").shortValue());
        admin.createTopics(List.of(topic.configs(Documents.textsByName(spec.get("config")))))
                .all()
                .get();
    }

    /** Returns the data of the account's Secret. */
    Map<String, String> createAccount(JsonNode kafkaUser) throws ExecutionException, InterruptedException {
        String name = kafkaUser.at("/metadata/name").asText();
        String password = UUID.randomUUID().toString();
        var scram = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);
        admin.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(name, scram, password)))
                .all()
                .get();
        admin.createAcls(rightsOf(kafkaUser)).all().get();
        return Map.of("sasl.jaas.config", LOGIN + " username=\"" + name + "\" password=\"" + password + "\";");
    }

    static List<AclBinding> rightsOf(JsonNode kafkaUser) {
        boolean mutual = kafkaUser.at("/spec/authentication/type").asText().equals("tls");
        String principal =
                (mutual ? "User:CN=" : "User:") + kafkaUser.at("/metadata/name").asText();
        List<AclBinding> rights = new ArrayList<>();
        for (JsonNode acl : kafkaUser.at("/spec/authorization/acls")) {
            var resource = new ResourcePattern(
                    ResourceType.fromString(acl.at("/resource/type").asText()),
                    acl.at("/resource/name").asText(),
                    acl.at("/resource/patternType").asText().equals("prefix")
                            ? PatternType.PREFIXED
                            : PatternType.LITERAL);
            for (String operation : Documents.texts(acl.get("operations"))) {
                rights.add(new AclBinding(
                        resource,
                        new AccessControlEntry(
                                principal, "*", AclOperation.fromString(operation), AclPermissionType.ALLOW)));
            }
        }
        return rights;
    }

    Map<String, Object> connectionOf(Map<String, String> account) {
        return Map.of(
                "bootstrap.servers",
                host.address("kafka:9093"),
                "security.protocol",
                "SASL_SSL",
                "sasl.mechanism",
                "SCRAM-SHA-512",
                "sasl.jaas.config",
                account.get("sasl.jaas.config"),
                "ssl.truststore.type",
                "PEM",
                "ssl.truststore.certificates",
                authority());
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
