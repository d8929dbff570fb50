package dev.candor.guard.meaning;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.ForeignKey;
import dev.candor.contract.Table;
import dev.candor.guard.dialect.Engine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a contract's keys say about its columns. Indexed once. */
final class Keys {
    private static final Set<String> GENERIC_NAMES = Set.of("id", "key", "pk", "uid", "uuid", "code", "name", "number");

    private final Contract contract;
    private final Map<String, Set<List<String>>> unique = new HashMap<>();
    private final Map<ColumnRef, List<ColumnRef>> targets = new HashMap<>();
    private final Set<ColumnRef> identifying = new HashSet<>();

    Keys(Contract contract) {
        this.contract = contract;
        for (Table table : contract.tables().values()) {
            addUnique(table.name(), table.primaryKey());
            addIdentifying(table.name(), table.primaryKey());
            table.uniqueKeys().forEach(key -> addUnique(table.name(), key));
            table.refs().forEach(this::addReference);
        }
    }

    private void addReference(ForeignKey key) {
        List<String> primaryKey = contract.table(key.toTable()).primaryKey();
        boolean partOfKey = primaryKey.size() > key.toColumns().size() && primaryKey.containsAll(key.toColumns());
        if (!partOfKey) {
            addUnique(key.toTable(), key.toColumns());
        }
        addIdentifying(key.toTable(), key.toColumns());
        for (int i = 0; i < key.columns().size(); i++) {
            targets.computeIfAbsent(new ColumnRef(key.table(), key.columns().get(i)), unused -> new ArrayList<>())
                    .add(new ColumnRef(key.toTable(), key.toColumns().get(i)));
        }
    }

    private void addIdentifying(String table, List<String> key) {
        if (key.size() == 1) {
            identifying.add(new ColumnRef(table, key.get(0)));
        }
    }

    private void addUnique(String table, List<String> key) {
        if (!key.isEmpty()) {
            unique.computeIfAbsent(table, unused -> new LinkedHashSet<>()).add(key);
        }
    }

    /** The sets of columns that identify a row. What a reference leads to is one, unless it is part of a longer key. */
    Set<List<String>> unique(Table table) {
        return unique.getOrDefault(table.name(), Set.of());
    }

    boolean refers(ColumnRef column) {
        return targets.containsKey(column);
    }

    boolean identifies(ColumnRef column) {
        return identifying.contains(column);
    }

    boolean nullable(ColumnRef column) {
        return contract.column(column).nullable()
                && !contract.table(column.table()).primaryKey().contains(column.column());
    }

    /** The keys whose values this column holds: itself if it is one, and all that its references lead to. */
    Set<ColumnRef> entities(ColumnRef column) {
        Set<ColumnRef> reached = new LinkedHashSet<>(List.of(column));
        Deque<ColumnRef> frontier = new ArrayDeque<>(reached);
        while (!frontier.isEmpty()) {
            for (ColumnRef target : targets.getOrDefault(frontier.remove(), List.of())) {
                if (reached.add(target)) {
                    frontier.add(target);
                }
            }
        }
        reached.retainAll(identifying);
        return reached;
    }

    /** The last of its {@link #entities}, or the column itself. */
    ColumnRef root(ColumnRef column) {
        return entities(column).stream().reduce(column, (earlier, later) -> later);
    }

    boolean sameEntity(ColumnRef one, ColumnRef other) {
        return !Collections.disjoint(entities(one), entities(other));
    }

    /** Two primary keys with one telling name, such as {@code user_id}, are more likely an undeclared one-to-one. */
    boolean differentEntities(ColumnRef one, ColumnRef other) {
        if (entities(one).isEmpty() || entities(other).isEmpty() || sameEntity(one, other)) {
            return false;
        }
        String name = Engine.asciiLower(root(one).column());
        return GENERIC_NAMES.contains(name)
                || !name.equals(Engine.asciiLower(root(other).column()));
    }
}
