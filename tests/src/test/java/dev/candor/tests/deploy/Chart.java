package dev.candor.tests.deploy;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.message.Party;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The chart as Helm renders it for the release {@code candor} in the namespace {@code data}. */
record Chart(List<JsonNode> resources) {
    static final String FOLDER = "deploy/helm/candor";
    static final String LEAST = "--values=tests/src/test/resources/dev/candor/tests/deploy/least.yaml";
    static final String EVERYTHING = "--values=tests/src/test/resources/dev/candor/tests/deploy/everything.yaml";

    static Chart render(String... options) throws IOException, InterruptedException {
        return new Chart(Documents.parse(Tool.named("helm").output(arguments(options))));
    }

    static String[] arguments(String... options) {
        return Stream.concat(Stream.of("template", "candor", FOLDER, "--namespace=data", LEAST), Stream.of(options))
                .toArray(String[]::new);
    }

    List<JsonNode> all(String kind) {
        return resources.stream()
                .filter(resource -> resource.path("kind").asText().equals(kind))
                .toList();
    }

    JsonNode one(String kind, String name) {
        return all(kind).stream()
                .filter(resource -> resource.at("/metadata/name").asText().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The chart has no " + kind + " named " + name));
    }

    JsonNode pod(Party service) {
        return one("Deployment", "candor-" + service.id()).at("/spec/template/spec");
    }

    /**
     * Does a kubelet's work: fills in a pod's variables, and writes its volumes.
     *
     * @param existing the operator's own Secrets and ConfigMaps, by name
     */
    Container container(Party service, Map<String, Map<String, String>> existing, Host host) throws IOException {
        String name = "candor-" + service.id();
        Map<String, Map<String, String>> objects = new HashMap<>(existing);
        all("ConfigMap")
                .forEach(map -> objects.put(map.at("/metadata/name").asText(), Documents.textsByName(map.get("data"))));
        JsonNode spec = pod(service).at("/containers/0");
        Map<String, Path> mounts = new HashMap<>();
        for (JsonNode mount : spec.get("volumeMounts")) {
            JsonNode volume = pod(service)
                    .get("volumes")
                    .valueStream()
                    .filter(each -> each.get("name").equals(mount.get("name")))
                    .findFirst()
                    .orElseThrow();
            if (!volume.has("emptyDir")) {
                Path folder =
                        host.folder("volumes/" + name + "/" + mount.get("name").asText());
                for (Map.Entry<String, String> file : filesOf(volume, objects).entrySet()) {
                    Files.writeString(folder.resolve(file.getKey()), host.moved(name, file.getValue()));
                }
                mounts.put(mount.get("mountPath").asText(), folder);
            }
        }
        return new Container(name, "services", Documents.texts(spec.get("args")), variablesOf(spec, objects), mounts);
    }

    private static Map<String, String> variablesOf(JsonNode container, Map<String, Map<String, String>> objects) {
        Map<String, String> variables = new HashMap<>();
        container
                .path("envFrom")
                .forEach(from ->
                        variables.putAll(objects.get(from.at("/secretRef/name").asText())));
        for (JsonNode variable : container.get("env")) {
            JsonNode secret = variable.at("/valueFrom/secretKeyRef");
            String value = secret.isMissingNode()
                    ? variable.get("value").textValue()
                    : objects.get(secret.get("name").asText())
                            .get(secret.get("key").asText());
            variables.put(variable.get("name").asText(), requireNonNull(value, variable.toString()));
        }
        return variables;
    }

    private static Map<String, String> filesOf(JsonNode volume, Map<String, Map<String, String>> objects) {
        String name = volume.at(volume.has("secret") ? "/secret/secretName" : "/configMap/name")
                .asText();
        Map<String, String> data = objects.get(name);
        JsonNode items = volume.findPath("items");
        return items.isEmpty()
                ? data
                : items.valueStream()
                        .collect(Collectors.toMap(
                                item -> item.get("path").asText(),
                                item -> data.get(item.get("key").asText())));
    }
}
