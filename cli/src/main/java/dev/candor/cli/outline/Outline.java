package dev.candor.cli.outline;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Dialect;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A contract that is being worked out from something else, for its owner to review. */
public final class Outline {
    /** A way to cut metrics. */
    public record DimensionOutline(ColumnRef column, String label, String meaning, List<ColumnRef> via) {}

    final String name;
    final Dialect dialect;
    final String schema;
    public final Map<String, TableOutline> tables = new LinkedHashMap<>();
    public final Map<String, DimensionOutline> dimensions = new LinkedHashMap<>();
    public final Map<String, MetricOutline> metrics = new LinkedHashMap<>();
    private final Set<String> omissions = new LinkedHashSet<>();

    /** Tables in {@code schema} go by their bare names. */
    public Outline(String name, Dialect dialect, String schema) {
        this.name = name;
        this.dialect = dialect;
        this.schema = schema;
    }

    /** The schema with the most of these tables, given the schema of each. */
    public static String commonest(Stream<String> schemas) {
        return schemas
                .collect(Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }

    public Dialect dialect() {
        return dialect;
    }

    /** Empty, with the omission noted, if a contract cannot name the table. */
    public Optional<TableOutline> addTable(String tableSchema, String relation) {
        // A contract reads what comes before a name's first dot as its schema.
        boolean bare = tableSchema.equals(schema) && !relation.contains(".");
        String key = bare ? relation : tableSchema + "." + relation;
        if (!Yaml.canBeKey(relation) || (!bare && tableSchema.contains(".")) || tables.containsKey(key)) {
            omit("Table " + key, "a contract cannot spell its name, or has it already");
            return Optional.empty();
        }
        var table = new TableOutline(key, this);
        tables.put(key, table);
        return Optional.of(table);
    }

    /** Notes something that is not carried over, and why. */
    public void omit(String subject, String reason) {
        omissions.add(subject + ": " + reason + (reason.endsWith(".") || reason.endsWith("?") ? "" : "."));
    }

    public List<String> omissions() {
        return List.copyOf(omissions);
    }

    public String yaml() {
        return new ContractWriter(this).write();
    }
}
