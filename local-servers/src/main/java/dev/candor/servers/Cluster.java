package dev.candor.servers;

import dev.candor.message.Party;
import dev.candor.message.Route;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

/** Gives a Kafka cluster what {@link Topic} declares. It only ever adds, so each step can be taken again. */
record Cluster(Admin admin, String prefix, Collection<String> tenants) {
    private static final ScramCredentialInfo SCRAM = new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096);

    /** Creates those that are missing, with the brokers' default replication, and returns their names. */
    List<String> createTopics(int partitions) throws InterruptedException, ExecutionException {
        Set<String> existing = admin.listTopics().names().get();
        List<NewTopic> missing = Route.all(tenants).stream()
                .filter(route -> !existing.contains(route.named(prefix)))
                .map(route -> new NewTopic(route.named(prefix), Optional.of(partitions), Optional.empty())
                        .configs(route.topic().settings()))
                .toList();
        admin.createTopics(missing).all().get();
        return missing.stream().map(NewTopic::name).toList();
    }

    /** An account's principal is {@code principalPrefix} and its name. Each tenant has an asker of its own. */
    void grantRights(String principalPrefix) throws InterruptedException, ExecutionException {
        Set<AclBinding> rights = new HashSet<>();
        for (Route route : Route.all(tenants)) {
            var topic = new ResourcePattern(ResourceType.TOPIC, route.named(prefix), PatternType.LITERAL);
            for (Party writer : route.topic().writers()) {
                rights.add(allow(principalPrefix + accountOf(writer, route), AclOperation.WRITE, topic));
            }
            for (Party reader : route.topic().readers()) {
                String account = accountOf(reader, route);
                rights.add(allow(principalPrefix + account, AclOperation.READ, topic));
                if (reader.readsInGroups()) {
                    rights.add(allow(principalPrefix + account, AclOperation.READ, groupsOf(account)));
                }
            }
        }
        admin.createAcls(rights).all().get();
    }

    void setPassword(String user, String password) throws InterruptedException, ExecutionException {
        admin.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(user, SCRAM, password)))
                .all()
                .get();
    }

    private ResourcePattern groupsOf(String account) {
        return new ResourcePattern(ResourceType.GROUP, prefix + "." + account + ".", PatternType.PREFIXED);
    }

    private static String accountOf(Party party, Route route) {
        return party == Party.ASKER && route.tenant() != null ? party.id() + "-" + route.tenant() : party.id();
    }

    private static AclBinding allow(String principal, AclOperation operation, ResourcePattern resource) {
        return new AclBinding(resource, new AccessControlEntry(principal, "*", operation, AclPermissionType.ALLOW));
    }
}
