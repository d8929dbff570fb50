package dev.candor.cli.outline;

import dev.candor.cli.outline.Outline.DimensionOutline;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Dialect;
import dev.candor.contract.ForeignKey;
import dev.candor.text.Words;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes an outline as YAML, laid out as a person would and with its reasons as comments. */
final class ContractWriter {
    private final Outline outline;
    private final StringBuilder yaml = new StringBuilder();

    /** A mapping on one line. */
    private static final class Inline {
        private final StringJoiner fields = new StringJoiner(", ", "{", "}");

        Inline with(String key, String value) {
            if (!value.isEmpty()) {
                fields.add(key + ": " + value);
            }
            return this;
        }

        @Override
        public String toString() {
            return fields.toString();
        }
    }

    ContractWriter(Outline outline) {
        this.outline = outline;
    }

    String write() {
        schemaFile().ifPresent(schema -> line(0, "# yaml-language-server: $schema=" + schema.toUri()));
        line(0, "# A first draft. Check what is marked sensitive, and what is not, before anyone else asks questions.");
        if (!outline.omissions().isEmpty()) {
            line(0, "#\n# Not carried over:");
            outline.omissions().forEach(omission -> line(0, Yaml.comment("- " + omission)));
        }
        field(0, "name", Yaml.scalar(outline.name));
        field(0, "contract_version", "\"1\"");
        field(0, "dialect", Words.of(outline.dialect));
        field(0, "schema", outline.dialect == Dialect.SQLITE ? "" : Yaml.scalar(outline.schema));
        field(0, "timezone", "UTC  " + Yaml.comment("where a day starts"));
        section("tables", outline.tables, this::table);
        section("dimensions", outline.dimensions, this::dimension);
        section("metrics", outline.metrics, this::metric);
        return yaml.toString();
    }

    /** The JSON Schema in the folder that the launcher runs from. Editors find it by the comment. */
    private static Optional<Path> schemaFile() {
        return Optional.ofNullable(System.getProperty("candor.home"))
                .map(home -> Path.of(home, "schemas", "contract.schema.json"));
    }

    private <T> void section(String key, Map<String, T> entries, BiConsumer<String, T> writer) {
        if (!entries.isEmpty()) {
            line(0, "\n" + key + ":");
            entries.forEach(writer);
        }
    }

    private void table(String name, TableOutline table) {
        line(1, Yaml.scalar(name) + ":");
        field(2, "purpose", Yaml.text(table.purpose));
        field(2, "owner", Yaml.text(table.owner));
        field(2, "trust", table.doubt.isEmpty() ? "" : "uncertified  " + Yaml.comment(table.doubt));
        field(2, "lineage", Yaml.list(table.lineage));
        field(2, "primary_key", Yaml.list(table.primaryKey));
        block(
                "unique",
                table.uniqueKeys.stream()
                        .filter(key -> !key.isEmpty() && !key.equals(table.primaryKey))
                        .map(Yaml::list));
        Map<String, ForeignKey> onColumns = new HashMap<>();
        table.refs.stream()
                .filter(ContractWriter::fitsOnAColumn)
                .forEach(ref -> onColumns.putIfAbsent(ref.columns().get(0), ref));
        block(
                "refs",
                table.refs.stream()
                        .filter(ref -> !ref.equals(onColumns.get(ref.columns().get(0))))
                        .map(ContractWriter::ref));
        block(
                "sensitive",
                table.sensitive().stream()
                        .map(column -> Yaml.scalar(column.name) + "  " + Yaml.comment(column.whySensitive())));
        line(2, "columns:");
        for (ColumnOutline column : table.columns()) {
            field(3, Yaml.scalar(column.name), column(column, onColumns.get(column.name)));
        }
    }

    private static boolean fitsOnAColumn(ForeignKey ref) {
        return ref.columns().size() == 1 && !ref.toColumns().get(0).contains(".");
    }

    private static String ref(ForeignKey ref) {
        return new Inline()
                .with("columns", Yaml.list(ref.columns()))
                .with("to", Yaml.scalar(ref.toTable()))
                .with("to_columns", Yaml.list(ref.toColumns()))
                .toString();
    }

    private static String column(ColumnOutline column, @Nullable ForeignKey ref) {
        return new Inline()
                .with("type", Yaml.text(column.type))
                .with("nullable", column.nullable ? "" : "false")
                .with(
                        "ref",
                        ref == null
                                ? ""
                                : Yaml.scalar(new ColumnRef(
                                        ref.toTable(), ref.toColumns().get(0))))
                .with("expr", Yaml.text(column.expr))
                .with("allowed", column.sensitive() ? "" : Yaml.list(column.allowed))
                .with("meaning", Yaml.text(column.meaning))
                .toString();
    }

    private void dimension(String name, DimensionOutline dimension) {
        var fields = new Inline()
                .with("column", Yaml.scalar(dimension.column()))
                .with("via", Yaml.list(dimension.via()))
                .with("label", Yaml.text(dimension.label()))
                .with("meaning", Yaml.text(dimension.meaning()));
        field(1, Yaml.scalar(name), fields.toString());
    }

    private void metric(String name, MetricOutline metric) {
        line(1, Yaml.scalar(name) + ":");
        field(2, "label", Yaml.text(metric.label));
        field(2, "synonyms", Yaml.list(metric.synonyms));
        field(2, "owner", Yaml.text(metric.owner));
        field(2, "table", Yaml.text(metric.table));
        field(2, "expr", Yaml.text(metric.expr));
        field(2, "filter", Yaml.text(metric.filter));
        field(2, "unit", Yaml.text(metric.unit));
        field(2, "time", metric.time == null ? "" : Yaml.scalar(metric.time));
        field(2, "via", Yaml.list(metric.via));
        if (metric.snapshotPer != null) {
            String perKey = "{last_per: " + Yaml.list(metric.snapshotPer) + ", carry: false}";
            field(2, "snapshot", metric.snapshotPer.isEmpty() ? "last" : perKey);
        }
        field(2, "cumulative", Yaml.text(metric.cumulative));
        field(2, "at", metric.atStart ? "start" : "");
        field(2, "dimensions", Yaml.list(metric.dimensions));
        field(2, "when_to_use", Yaml.text(metric.whenToUse));
        field(2, "when_not_to_use", Yaml.text(metric.whenNotToUse));
        field(2, "lineage", Yaml.list(metric.lineage));
    }

    private void block(String key, Stream<String> items) {
        List<String> lines = items.toList();
        if (!lines.isEmpty()) {
            line(2, key + ":");
            lines.forEach(item -> line(3, "- " + item));
        }
    }

    private void field(int depth, String key, String value) {
        if (!value.isEmpty()) {
            line(depth, key + ": " + value);
        }
    }

    private void line(int depth, String text) {
        yaml.append("  ".repeat(depth)).append(text).append('\n');
    }
}
