package dev.candor.contract.load;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Dimension;
import dev.candor.contract.Grain;
import dev.candor.contract.Metric;
import dev.candor.yaml.YamlValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads {@code dimensions} and {@code metrics}. */
final class MetricReader {
    static final List<String> DIMENSION_KEYS =
            List.of("column", "label", "meaning", "synonyms", "value_synonyms", "via");
    static final List<String> METRIC_KEYS = List.of(
            "label",
            "synonyms",
            "owner",
            "table",
            "expr",
            "filter",
            "unit",
            "time",
            "via",
            "dimensions",
            "active",
            "snapshot",
            "cumulative",
            "at",
            "when_to_use",
            "when_not_to_use",
            "warnings",
            "lineage");
    static final List<String> SNAPSHOT_KEYS = List.of("last_per", "carry");
    private static final Pattern TRAILING = Pattern.compile("([1-9]\\d{0,3}) +(\\p{Alpha}+?)s?");
    private static final ColumnRef UNRESOLVED = new ColumnRef("", "");

    private enum Edge {
        START,
        END
    }

    private MetricReader() {}

    static Map<String, Dimension> dimensions(YamlValue value, Names names) {
        Map<String, Dimension> dimensions = new LinkedHashMap<>();
        value.entries().forEach((name, entry) -> dimensions.put(name, dimension(entry, names)));
        return Collections.unmodifiableMap(dimensions);
    }

    static Map<String, Metric> metrics(YamlValue value, Names names, Set<String> dimensions) {
        Map<String, Metric> metrics = new LinkedHashMap<>();
        value.entries().forEach((name, entry) -> metrics.put(name, metric(entry, names, dimensions)));
        return Collections.unmodifiableMap(metrics);
    }

    private static Dimension dimension(YamlValue entry, Names names) {
        YamlValue.Fields fields = entry.fields(DIMENSION_KEYS);
        fields.get("column").requiredText();
        Map<String, List<String>> valueSynonyms = new LinkedHashMap<>();
        fields.get("value_synonyms").entries().forEach((stored, words) -> valueSynonyms.put(stored, words.texts()));
        return new Dimension(
                name(entry),
                names.column(fields.get("column"), null).orElse(UNRESOLVED),
                fields.get("label").text(),
                fields.get("meaning").text(),
                fields.get("synonyms").texts(),
                Collections.unmodifiableMap(valueSynonyms),
                names.columns(fields.get("via"), null));
    }

    private static Metric metric(YamlValue entry, Names names, Set<String> dimensions) {
        YamlValue.Fields fields = entry.fields(METRIC_KEYS);
        String name = name(entry);
        if (dimensions.contains(name)) {
            entry.report("`" + name + "` is already the name of a dimension.");
        }
        if (!fields.get("table").present()) {
            Stream.of("filter", "active", "snapshot")
                    .map(fields::get)
                    .filter(YamlValue::present)
                    .forEach(key -> key.report("`" + key.key() + "` needs the metric's `table`."));
        }
        String table = names.table(fields.get("table")).orElse(null);
        fields.get("dimensions").items().forEach(item -> checkDimension(item.requiredText(), item, dimensions));
        Map<String, String> warnings = new LinkedHashMap<>();
        fields.get("warnings").entries().forEach((dimension, warning) -> {
            checkDimension(dimension, warning, dimensions);
            warnings.put(dimension, warning.requiredText());
        });
        return new Metric(
                name,
                fields.get("label").textOr(name.replace('_', ' ')),
                fields.get("synonyms").texts(),
                fields.get("owner").text(),
                table,
                fields.get("expr").requiredText(),
                fields.get("filter").text(),
                fields.get("unit").text(),
                names.column(fields.get("time"), table).orElse(null),
                names.columns(fields.get("via"), table),
                fields.get("dimensions").texts(),
                table == null ? null : level(fields, names, table),
                cumulative(fields),
                fields.get("when_to_use").text(),
                fields.get("when_not_to_use").text(),
                Collections.unmodifiableMap(warnings),
                fields.get("lineage").texts());
    }

    private static String name(YamlValue entry) {
        if (!Metric.NAME.matcher(entry.key()).matches()) {
            entry.report("`" + entry.key() + "` may hold only letters, digits and _. Put other wording in `label`.");
        }
        return entry.key();
    }

    private static void checkDimension(String name, YamlValue place, Set<String> dimensions) {
        if (!dimensions.contains(name)) {
            place.reportUnknown("dimension", name, dimensions);
        }
    }

    private static Metric.@Nullable Level level(YamlValue.Fields fields, Names names, String table) {
        YamlValue active = fields.get("active");
        YamlValue snapshot = fields.get("snapshot");
        if (active.present()) {
            if (snapshot.present() || active.items().size() != 2) {
                active.report("`active` takes a start column and an end column, and cannot go with `snapshot`.");
            }
            List<ColumnRef> ends = names.columns(active, table);
            return ends.size() == 2 ? new Metric.Active(ends.get(0), ends.get(1)) : null;
        }
        if (!snapshot.present()) {
            return null;
        }
        if (!fields.get("time").present()) {
            snapshot.report("`snapshot` needs the metric's `time`.");
        }
        List<ColumnRef> per = List.of();
        boolean carried = false;
        boolean wellFormed;
        if (snapshot.isMapping()) {
            YamlValue.Fields options = snapshot.fields(SNAPSHOT_KEYS);
            YamlValue keys = options.get("last_per");
            carried = options.get("carry").flag(true);
            per = names.columns(keys, table);
            wellFormed = !keys.items().isEmpty();
        } else {
            wellFormed = snapshot.textOr("last").equals("last");
        }
        if (!wellFormed) {
            snapshot.report("`snapshot` must be `last` or {last_per: COLUMN}.");
        }
        return new Metric.Snapshot(per, carried);
    }

    private static Metric.@Nullable Cumulative cumulative(YamlValue.Fields fields) {
        boolean atStart = fields.get("at").choice(Edge.class).orElse(Edge.END) == Edge.START;
        if (fields.get("at").present() && !fields.get("cumulative").present()) {
            fields.get("at").report("`at` goes with `cumulative`.");
        }
        return fields.get("cumulative")
                .as("`all`, a period such as `year`, or a length such as `30 days`", MetricReader::span)
                .map(span -> new Metric.Cumulative(span, atStart))
                .orElse(null);
    }

    private static Metric.Span span(String text) {
        String upper = text.strip().toUpperCase(Locale.ROOT);
        Matcher trailing = TRAILING.matcher(text.strip());
        if (trailing.matches()) {
            Grain unit = Grain.valueOf(trailing.group(2).toUpperCase(Locale.ROOT));
            return new Metric.Trailing(Integer.parseInt(trailing.group(1)), unit);
        }
        return upper.equals("ALL") ? new Metric.AllTime() : new Metric.ToDate(Grain.valueOf(upper));
    }
}
