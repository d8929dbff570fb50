package dev.candor.stack;

import static java.util.Objects.requireNonNull;

import dev.candor.message.Topic;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What connects a stack's parts to each other, kept from one start to the next. */
record Wiring(Secrets secrets, Ports ports) {
    static final String FILE = "stack.json";

    Wiring {
        requireNonNull(secrets);
        requireNonNull(ports);
    }

    /** The variables of one service: the stack's own, and those of the user's that are its business. */
    Map<String, String> variablesOf(Part service, Map<String, String> given) {
        Map<String, String> variables = new TreeMap<>();
        variables.put("CANDOR_TOPIC_PREFIX", Topic.DEFAULT_PREFIX);
        variables.put("CANDOR_PIPELINE_KEYS", secrets.pipelineKey());
        variables.put("CANDOR_INSTANCE", "local");
        variables.putAll(given);
        variables.put("QUARKUS_HTTP_HOST", Ports.HOST);
        variables.put("QUARKUS_HTTP_PORT", Integer.toString(ports.of(service)));
        variables.put("CANDOR_KAFKA_BOOTSTRAP", ports.address(Part.BROKER));
        variables.put("CANDOR_EVIDENCE_URL", "jdbc:postgresql://" + ports.address(Part.DATABASE) + "/postgres");
        variables.put("CANDOR_EVIDENCE_USER", Database.USER);
        variables.put("CANDOR_EVIDENCE_PASSWORD", secrets.databasePassword());
        variables.put("CANDOR_CHAIN_KEY", secrets.chainKey());
        variables.put("CANDOR_SINK_TOKEN", secrets.sinkToken());
        variables.put("CANDOR_SINK_URL", ports.url(Part.SINK).toString());
        variables.keySet().removeIf(name -> !isFor(service, name));
        return variables;
    }

    private static boolean isFor(Part service, String variable) {
        if (startsWithAny(variable, "CANDOR_MODEL", "CANDOR_SECOND_MODEL", "OPENAI_API_KEY", "ANTHROPIC_API_KEY")) {
            return service == Part.PLANNER || service == Part.AUTHOR;
        }
        if (startsWithAny(variable, "CANDOR_OBJECTIVE", "CANDOR_SCOPE")) {
            return service == Part.PLANNER;
        }
        if (startsWithAny(variable, "CANDOR_SOURCE_")) {
            return service == Part.ANSWERER;
        }
        if (startsWithAny(variable, "CANDOR_EVIDENCE_", "CANDOR_CHAIN_KEY")) {
            return service == Part.SINK;
        }
        if (startsWithAny(variable, "CANDOR_SINK_TOKEN")) {
            return service == Part.SINK || service == Part.GATEWAY;
        }
        if (startsWithAny(variable, "CANDOR_SINK_URL", "CANDOR_OIDC_", "CANDOR_API_KEYS", "CANDOR_GATEWAY_")) {
            return service == Part.GATEWAY;
        }
        return service != Part.SINK || !variable.equals("CANDOR_CONTRACTS");
    }

    private static boolean startsWithAny(String variable, String... prefixes) {
        return Stream.of(prefixes).anyMatch(variable::startsWith);
    }
}
