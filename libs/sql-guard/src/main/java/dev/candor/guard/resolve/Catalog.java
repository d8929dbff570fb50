package dev.candor.guard.resolve;

import static java.util.Objects.requireNonNullElse;

import dev.candor.contract.Column;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Table;
import dev.candor.guard.dialect.Engine;
import dev.candor.guard.tree.Field;
import dev.candor.guard.tree.Fields;
import dev.candor.guard.tree.Identifier;
import dev.candor.guard.tree.Place;
import dev.candor.guard.tree.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A contract's tables under the names that its engine knows them by. Indexed once, and shared by every check. */
public final class Catalog {
    private final Contract contract;
    private final Engine engine;
    private final Map<String, List<Table>> byRelation = new HashMap<>();
    private final Set<String> lowerCaseNames = new HashSet<>();
    private final Map<String, Fields> fields = new ConcurrentHashMap<>();

    private final NearTables nearTables;

    public Catalog(Contract contract) {
        this.contract = contract;
        this.engine = Engine.of(contract.dialect());
        this.nearTables = new NearTables(contract.tables().values());
        for (Table table : contract.tables().values()) {
            byRelation
                    .computeIfAbsent(engine.key(table.relation(), true), unused -> new ArrayList<>())
                    .add(table);
            lowerCaseNames.add(Engine.asciiLower(table.relation()));
        }
    }

    public Contract contract() {
        return contract;
    }

    public Engine engine() {
        return engine;
    }

    /** A name as the contract spells it. */
    public Identifier identifier(String name) {
        return new Identifier(name, engine.key(name, true), true, Place.NOWHERE);
    }

    @Nullable
    Table find(List<Identifier> path) {
        for (Table table : byRelation.getOrDefault(path.get(path.size() - 1).key(), List.of())) {
            if (inSchema(table, path.subList(0, path.size() - 1))) {
                return table;
            }
        }
        return null;
    }

    /** As {@link #find}, but a name that only one schema has needs no qualifier. */
    @Nullable
    Table findAnywhere(List<Identifier> path) {
        List<Table> named = byRelation.getOrDefault(path.get(0).key(), List.of());
        return path.size() == 1 && named.size() == 1 ? named.get(0) : find(path);
    }

    /** Whether a table is found under a qualifier: nothing, a schema, or the contract's database and a schema. */
    boolean inSchema(Table table, List<Identifier> qualifier) {
        String usual = requireNonNullElse(contract.schema(), engine.defaultSchema());
        Identifier schema = identifier(requireNonNullElse(table.schema(), usual));
        return switch (qualifier.size()) {
            case 0 -> schema.equals(identifier(usual));
            case 1 -> schema.equals(qualifier.get(0));
            case 2 -> schema.equals(qualifier.get(1)) && isDatabase(qualifier.get(0));
            default -> false;
        };
    }

    private boolean isDatabase(Identifier name) {
        return contract.database() != null && identifier(contract.database()).equals(name);
    }

    List<Table> tablesNear(String name, Viewer viewer) {
        return nearTables.to(name, viewer);
    }

    boolean namesTable(String lowerCaseName) {
        return lowerCaseNames.contains(lowerCaseName);
    }

    public Fields fields(Table table) {
        return fields.computeIfAbsent(table.name(), unused -> index(table));
    }

    private Fields index(Table table) {
        List<Field> all = new ArrayList<>();
        for (Column column : table.columns().values()) {
            var facts = new Field.Facts(column.type(), column.unit(), new ColumnRef(table.name(), column.name()));
            all.add(new Field(identifier(column.name()), column.name(), all.size(), facts));
        }
        return new Fields(all);
    }

    public Field field(Table table, String column) {
        return fields(table).named(identifier(column)).get(0);
    }

    /** A table under its own name, as the contract's own SQL sees it. */
    public Relation relation(Table table) {
        return new Relation(identifier(table.relation()), table.relation(), new Relation.Stored(table), fields(table));
    }
}
