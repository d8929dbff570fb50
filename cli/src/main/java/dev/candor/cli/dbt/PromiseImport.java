package dev.candor.cli.dbt;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.candor.cli.dbt.Manifest.Constraint;
import dev.candor.cli.dbt.Manifest.Node;
import dev.candor.cli.dbt.Manifest.NodeColumn;
import dev.candor.cli.outline.ColumnOutline;
import dev.candor.cli.outline.Outline;
import dev.candor.cli.outline.TableOutline;
import dev.candor.contract.ColumnType;
import dev.candor.contract.ForeignKey;
import dev.candor.message.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns what tests and constraints promise into keys, refs and allowed values. */
final class PromiseImport {
    private static final Pattern CONSTRAINT_TARGET = Pattern.compile("(.*?)\\s*\\(([^()']*)\\)\\s*");

    private record Ref(TableOutline from, List<String> columns, TableOutline to, List<String> toColumns) {}

    private final Artifacts artifacts;
    private final Outline outline;
    private final Map<String, TableOutline> tables;
    private final List<Ref> refs = new ArrayList<>();

    PromiseImport(Artifacts artifacts, Outline outline, Map<String, TableOutline> tables) {
        this.artifacts = artifacts;
        this.outline = outline;
        this.tables = tables;
    }

    void addKeysAndValues() {
        tables.forEach((id, table) -> artifacts.node(id).ifPresent(node -> addConstraints(node, table)));
        for (Node test : new TreeMap<>(artifacts.manifest().nodes()).values()) {
            try {
                if (test.resourceType().equals("test")) {
                    addTest(test);
                }
            } catch (NotCarried e) {
                outline.omit("Test " + test.name(), e.reason());
            }
        }
        tables.values().forEach(PromiseImport::choosePrimaryKey);
    }

    /** Comes after the entities, which win: a column that has its ref already gets no other. */
    void addRefs() {
        for (Ref ref : refs) {
            List<String> columns = ref.from().spell(ref.columns());
            List<ForeignKey> rivals = ref.from().refs.stream()
                    .filter(key -> key.columns().equals(columns))
                    .toList();
            if (rivals.isEmpty()) {
                ref.from().addRef(ref.columns(), ref.to(), ref.toColumns());
            } else if (rivals.stream()
                    .noneMatch(key -> key.toTable().equals(ref.to().name)
                            && key.toColumns().equals(ref.to().spell(ref.toColumns())))) {
                outline.omit(
                        "Ref from %s %s to %s".formatted(ref.from().name, columns, ref.to().name),
                        "the column already refers to " + rivals.get(0).toTable());
            }
        }
    }

    private static void choosePrimaryKey(TableOutline table) {
        if (table.primaryKey.isEmpty()) {
            table.primaryKey = table.uniqueKeys.stream()
                    .filter(key ->
                            key.stream().noneMatch(name -> table.column(name).orElseThrow().nullable))
                    .findFirst()
                    .orElse(List.of());
        }
    }

    private void addTest(Node test) throws NotCarried {
        Manifest.TestMetadata kind = test.testMetadata();
        if (kind == null) {
            throw new NotCarried("it is free SQL");
        }
        String subject = test.attachedNode().isEmpty() && test.parents().size() == 1
                ? test.parents().get(0)
                : test.attachedNode();
        TableOutline table = table(subject);
        requireStrict(test.config());
        JsonNode arguments = requireNonNullElse(kind.kwargs(), Json.MAPPER.missingNode());
        List<String> column = List.of(unquote(
                test.columnName().isEmpty() ? arguments.path("column_name").asText() : test.columnName()));
        switch (kind.name()) {
            case "unique" -> table.uniqueKeys.add(spell(table, column));
            case "unique_combination_of_columns" ->
                table.uniqueKeys.add(spell(table, texts(arguments.path("combination_of_columns"))));
            case "not_null" -> column(table, column).nullable = false;
            case "accepted_values" -> allow(column(table, column), arguments);
            case "relationships" -> {
                String target = test.parents().stream()
                        .filter(id -> !id.equals(subject))
                        .findFirst()
                        .orElse(subject);
                refs.add(new Ref(
                        table,
                        column,
                        table(target),
                        List.of(unquote(arguments.path("field").asText()))));
            }
            default -> throw new NotCarried("a contract has no rule like " + kind.name());
        }
    }

    private static void requireStrict(Manifest.Config test) throws NotCarried {
        boolean lenient =
                test.severity().equalsIgnoreCase("warn") || !test.errorIf().matches("|\\s*(!=|>|<>)\\s*0\\s*");
        if (lenient || !test.where().isBlank()) {
            throw new NotCarried("it lets some rows fail, so it promises nothing of them all");
        }
    }

    private static void allow(ColumnOutline column, JsonNode arguments) throws NotCarried {
        JsonNode values = arguments.path("values");
        boolean quoted = arguments.path("quote").asBoolean(true);
        boolean literal = values.isArray()
                && values.valueStream()
                        .allMatch(value -> value.isTextual()
                                ? quoted && !value.asText().contains("{{")
                                : value.isNumber() || (value.isBoolean() && column.kind() == ColumnType.BOOLEAN));
        if (!literal) {
            throw new NotCarried("its values are not plain ones");
        }
        // dbt pastes each value between quotes, so a project doubles the quotes inside.
        column.allowed = values.valueStream()
                .map(value -> value.asText().replace("''", "'"))
                .toList();
    }

    private void addConstraints(Node node, TableOutline table) {
        node.constraints().forEach(constraint -> addConstraint(constraint, constraint.columns(), table));
        for (NodeColumn column : node.columns().values()) {
            column.constraints()
                    .forEach(constraint -> addConstraint(constraint, List.of(unquote(column.name())), table));
        }
    }

    private void addConstraint(Constraint constraint, List<String> columns, TableOutline table) {
        try {
            List<String> spelled = spell(table, columns);
            switch (constraint.type()) {
                case "primary_key" ->
                    table.primaryKey = Stream.concat(table.primaryKey.stream(), spelled.stream())
                            .distinct()
                            .toList();
                case "unique" -> table.uniqueKeys.add(spelled);
                case "not_null" -> column(table, spelled).nullable = false;
                case "foreign_key" -> refs.add(foreignKey(constraint, spelled, table));
                default -> throw new NotCarried("a contract has no such rule");
            }
        } catch (NotCarried e) {
            outline.omit("The %s constraint on %s %s".formatted(constraint.type(), table.name, columns), e.reason());
        }
    }

    /** The target is {@code ref('orders')}, a relation's name, or an expression such as {@code shop.orders (id)}. */
    private Ref foreignKey(Constraint constraint, List<String> columns, TableOutline table) throws NotCarried {
        Matcher written = CONSTRAINT_TARGET.matcher(constraint.expression());
        boolean inExpression = constraint.to().isEmpty() && written.matches();
        String name = (inExpression ? written.group(1) : constraint.to()).replaceAll("^.*?(\\w+)\\W*$", "$1");
        List<String> targets = tables.keySet().stream()
                .filter(id -> artifacts
                        .node(id)
                        .filter(node ->
                                node.name().equals(name) || node.relation().equals(name))
                        .isPresent())
                .toList();
        if (targets.size() != 1) {
            throw new NotCarried("its target is not one table of the contract");
        }
        List<String> toColumns = inExpression
                ? Stream.of(written.group(2).split(",", -1))
                        .map(PromiseImport::unquote)
                        .toList()
                : constraint.toColumns();
        return new Ref(table, columns, table(targets.get(0)), toColumns);
    }

    private TableOutline table(String id) throws NotCarried {
        return Optional.ofNullable(tables.get(id))
                .orElseThrow(() -> new NotCarried("it is about a source or a model that is not in the contract"));
    }

    private static ColumnOutline column(TableOutline table, List<String> name) throws NotCarried {
        return table.column(spell(table, name).get(0)).orElseThrow();
    }

    private static List<String> spell(TableOutline table, List<String> names) throws NotCarried {
        List<String> spelled = table.spell(names);
        if (spelled.isEmpty()) {
            throw new NotCarried("it is not about columns of the contract");
        }
        return spelled;
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(item -> unquote(item.asText())).toList();
    }

    private static String unquote(String name) {
        return name.strip().replaceFirst("^\"(.+)\"$", "$1");
    }
}
