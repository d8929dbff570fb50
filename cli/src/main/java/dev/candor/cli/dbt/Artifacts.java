package dev.candor.cli.dbt;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.candor.cli.CommandException;
import dev.candor.message.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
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
    static final int MOST_MEGABYTES = 256;
    static final int DEEPEST_NESTING = 100;
    private static final ObjectMapper MAPPER = mapper();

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
        Manifest manifest = parse(file, Manifest.class);
        Manifest.Metadata metadata = manifest.metadata();
        if (metadata == null || !metadata.dbtSchemaVersion().contains("/manifest/")) {
            throw new CommandException(
                    file + " is not a dbt manifest: its metadata.dbt_schema_version does not say so.");
        }
        Path catalog = file.resolveSibling("catalog.json");
        return new Artifacts(
                manifest,
                metadata,
                Files.exists(catalog) ? parse(catalog, CatalogFile.class).nodes() : Map.of());
    }

    private static <T> T parse(Path file, Class<T> type) {
        try {
            if (Files.size(file) > (long) MOST_MEGABYTES << 20) {
                throw new CommandException(file + " is larger than the limit of " + MOST_MEGABYTES + " MB.");
            }
            T content = MAPPER.readValue(file.toFile(), type);
            if (content == null) {
                throw new CommandException(file + " holds nothing. Run `dbt docs generate` again.");
            }
            return content;
        } catch (JsonProcessingException e) {
            throw new CommandException(file + " " + fault(e), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String fault(JsonProcessingException error) {
        if (error instanceof StreamConstraintsException || error.getCause() instanceof StreamConstraintsException) {
            return "nests deeper than the limit of " + DEEPEST_NESTING + ", or has a value too long to read.";
        }
        JsonLocation at = error.getLocation();
        String place = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
        String fault =
                error instanceof MismatchedInputException ? "is not laid out as dbt writes it" : "is not valid JSON";
        return fault + place + ". Run `dbt docs generate` again.";
    }

    private static ObjectMapper mapper() {
        ObjectMapper mapper = Json.MAPPER.copy().enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY);
        for (Class<?> type : List.of(String.class, List.class, Map.class)) {
            mapper.configOverride(type).setSetterInfo(JsonSetter.Value.construct(Nulls.AS_EMPTY, Nulls.SKIP));
        }
        mapper.getFactory()
                .setStreamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(DEEPEST_NESTING)
                        .build());
        return mapper;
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
