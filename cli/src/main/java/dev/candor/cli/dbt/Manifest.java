package dev.candor.cli.dbt;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts of dbt's {@code manifest.json} that are read. A missing text, list or map is read as an empty one. */
record Manifest(
        @Nullable Metadata metadata,
        Map<String, Node> nodes,
        Map<String, Node> sources,
        Map<String, SemanticModel> semanticModels,
        Map<String, DbtMetric> metrics,
        Map<String, JsonNode> savedQueries) {

    record Metadata(String dbtSchemaVersion, String projectName, String adapterType) {}

    /** A model, seed, snapshot, source or test. */
    record Node(
            String resourceType,
            String name,
            String sourceName,
            String database,
            String schema,
            String alias,
            List<String> fqn,
            String description,
            Config config,
            Map<String, JsonNode> meta,
            List<String> tags,
            Map<String, NodeColumn> columns,
            List<Constraint> constraints,
            @Nullable Parents dependsOn,
            String attachedNode,
            String columnName,
            @Nullable TestMetadata testMetadata) {

        Node {
            config = requireNonNullElse(config, Config.NONE);
        }

        List<String> parents() {
            return dependsOn == null ? List.of() : dependsOn.nodes();
        }

        String relation() {
            return alias.isEmpty() ? name : alias;
        }

        Labels labels() {
            return Labels.of(meta, tags, config);
        }
    }

    record NodeColumn(
            String name,
            String description,
            String dataType,
            Config config,
            Map<String, JsonNode> meta,
            List<String> tags,
            List<Constraint> constraints) {

        NodeColumn {
            config = requireNonNullElse(config, Config.NONE);
        }

        Labels labels() {
            return Labels.of(meta, tags, config);
        }
    }

    record Config(
            String materialized,
            String severity,
            String where,
            String errorIf,
            Map<String, JsonNode> meta,
            List<String> tags) {
        static final Config NONE = new Config("", "", "", "", Map.of(), List.of());
    }

    record Parents(List<String> nodes) {}

    record Constraint(String type, List<String> columns, String expression, String to, List<String> toColumns) {}

    record TestMetadata(String name, JsonNode kwargs) {}
}
