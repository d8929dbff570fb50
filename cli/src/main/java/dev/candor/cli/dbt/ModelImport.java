package dev.candor.cli.dbt;

import dev.candor.cli.dbt.Artifacts.BuiltColumn;
import dev.candor.cli.dbt.Manifest.Node;
import dev.candor.cli.dbt.Manifest.NodeColumn;
import dev.candor.cli.outline.ColumnOutline;
import dev.candor.cli.outline.Outline;
import dev.candor.cli.outline.TableOutline;
import dev.candor.contract.Dialect;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Makes a table of each model, snapshot and seed. */
final class ModelImport {
    private static final Pattern STAGING_NAME = Pattern.compile("(?i)_?(stg|staging|base|int)_.*");
    private static final Set<String> STAGING_FOLDERS = Set.of("staging", "intermediate");

    private final Artifacts artifacts;
    private final Outline outline;
    private final Map<String, TableOutline> tables = new LinkedHashMap<>();

    ModelImport(Artifacts artifacts, Outline outline) {
        this.artifacts = artifacts;
        this.outline = outline;
    }

    static boolean isRelation(Node node) {
        return Set.of("model", "snapshot", "seed").contains(node.resourceType());
    }

    /** The tables, by node. */
    Map<String, TableOutline> tables() {
        Map<String, Node> nodes = new TreeMap<>(artifacts.manifest().nodes());
        nodes.values().removeIf(node -> !isRelation(node));
        String database = Outline.commonest(nodes.values().stream().map(Node::database));
        nodes.forEach((id, node) -> {
            String subject = "Table " + node.name();
            if (node.config().materialized().equals("ephemeral")) {
                outline.omit(subject, "it is ephemeral");
            } else if (!node.database().equals(database)) {
                outline.omit(subject, "it is in another database than " + database);
            } else {
                outline.addTable(node.schema(), node.relation()).ifPresent(table -> describe(id, node, table));
            }
        });
        return tables;
    }

    private void describe(String id, Node node, TableOutline table) {
        addColumns(id, node, table);
        if (table.columns().isEmpty()) {
            outline.tables.remove(table.name);
            outline.omit("Table " + node.name(), "neither the manifest nor catalog.json lists its columns");
            return;
        }
        List<Node> ancestors = artifacts.ancestors(id);
        table.purpose = node.description();
        table.owner = node.labels().text("owner");
        table.doubt = doubt(id, node);
        table.lineage = ancestors.stream()
                .map(parent ->
                        parent.sourceName().isEmpty() ? parent.name() : parent.sourceName() + "." + parent.name())
                .toList();
        ancestors.forEach(ancestor -> withholdTagged(ancestor, table));
        withholdTagged(node, table);
        if (node.labels().personal()
                && node.columns().values().stream()
                        .noneMatch(column -> column.labels().personal())) {
            table.columns().stream()
                    .filter(column -> !column.sensitive() && !column.name.matches("(?i)(.*_)?(id|key)"))
                    .forEach(column -> column.withhold("its model is tagged as personal, and no column is"));
        }
        tables.put(id, table);
    }

    private void addColumns(String id, Node node, TableOutline table) {
        Artifacts.Relation built = artifacts.built().get(id);
        if (built != null) {
            built.columns().values().stream()
                    .sorted(Comparator.comparingInt(BuiltColumn::index))
                    .forEach(stored -> table.addColumn(stored.name(), stored.type())
                            .ifPresent(column -> column.meaning = stored.comment()));
        } else if (!artifacts.built().isEmpty() && !node.columns().isEmpty()) {
            outline.omit(
                    "Undocumented columns of " + node.name(), "catalog.json does not have it, so it may not be built");
        }
        for (NodeColumn documented : node.columns().values()) {
            String name = stored(documented.name());
            Optional<ColumnOutline> column =
                    built == null ? table.addColumn(name, documented.dataType()) : table.column(name);
            if (column.isEmpty()) {
                outline.omit("Column " + node.name() + "." + name, "it is documented, but not in catalog.json");
            } else if (!documented.description().isBlank()) {
                column.get().meaning = documented.description();
            }
        }
    }

    /** A name as the database keeps it, given how a project wrote it. */
    private String stored(String written) {
        if (written.matches("\".+\"")) {
            return written.substring(1, written.length() - 1);
        }
        return outline.dialect() == Dialect.POSTGRESQL && written.matches("\\w+")
                ? written.toLowerCase(Locale.ROOT)
                : written;
    }

    private void withholdTagged(Node node, TableOutline table) {
        node.columns().values().stream()
                .filter(documented -> documented.labels().personal())
                .flatMap(documented -> table.column(stored(documented.name())).stream())
                .forEach(column -> column.withhold("tagged as personal in " + node.name()));
    }

    private String doubt(String id, Node node) {
        if (STAGING_NAME.matcher(node.name()).matches() || node.fqn().stream().anyMatch(STAGING_FOLDERS::contains)) {
            return "a staging or intermediate model";
        }
        boolean raw = !node.resourceType().equals("model")
                && artifacts.manifest().semanticModels().values().stream()
                        .noneMatch(model -> model.node().equals(id));
        return raw ? "a " + node.resourceType() + " that no semantic model describes" : "";
    }
}
