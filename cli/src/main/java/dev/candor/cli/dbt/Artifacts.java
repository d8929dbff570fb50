package dev.candor.cli.dbt;

import dev.candor.cli.CommandException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What dbt wrote about a project.
 *
 * @param built the relations in {@code catalog.json}, by node; empty without that file
 */
record Artifacts(Manifest manifest, Manifest.Metadata metadata, Map<String, Relation> built) {
    record Relation(Map<String, BuiltColumn> columns) {}

    record BuiltColumn(String name, String type, int index, String comment) {}

    private record CatalogFile(Map<String, Relation> nodes) {}

    /** From a project's folder, its {@code target} folder, or the manifest itself. */
    static Artifacts read(Path place) {
        Path file = Stream.of(place, place.resolve("manifest.json"), place.resolve("target/manifest.json"))
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() -> new CommandException("There is no manifest.json in " + place
                        + " or its target folder. Run `dbt docs generate` in the project first."));
        Manifest manifest = ArtifactFile.read(file, Manifest.class);
        Manifest.Metadata metadata = manifest.metadata();
        if (metadata == null || !metadata.dbtSchemaVersion().contains("/manifest/")) {
            throw new CommandException(
                    file + " is not a dbt manifest: its metadata.dbt_schema_version does not say so.");
        }
        Path catalog = file.resolveSibling("catalog.json");
        return new Artifacts(
                manifest,
                metadata,
                Files.exists(catalog)
                        ? ArtifactFile.read(catalog, CatalogFile.class).nodes()
                        : Map.of());
    }

    /** All that a node is built from, each after its own parents. */
    List<Manifest.Node> ancestors(String id) {
        List<Manifest.Node> ordered = new ArrayList<>();
        Set<String> seen = new HashSet<>(Set.of(id));
        Deque<String> path = new ArrayDeque<>(List.of(id));
        while (!path.isEmpty()) {
            Optional<String> next = node(path.element()).stream()
                    .flatMap(node -> node.parents().stream())
                    .filter(parent -> !seen.contains(parent))
                    .findFirst();
            if (next.isPresent()) {
                seen.add(next.get());
                path.push(next.get());
            } else {
                node(path.pop()).filter(unused -> !path.isEmpty()).ifPresent(ordered::add);
            }
        }
        return ordered;
    }

    Optional<Manifest.Node> node(String id) {
        return Optional.ofNullable(manifest.nodes().get(id))
                .or(() -> Optional.ofNullable(manifest.sources().get(id)));
    }
}
