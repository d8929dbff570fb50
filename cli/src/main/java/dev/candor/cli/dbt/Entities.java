package dev.candor.cli.dbt;

import dev.candor.cli.dbt.SemanticModel.Entity;
import dev.candor.cli.outline.ColumnOutline;
import dev.candor.cli.outline.Outline;
import dev.candor.cli.outline.TableOutline;
import dev.candor.contract.ColumnRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The joins that MetricFlow makes: from any entity to the models in which the same entity identifies a row. */
final class Entities {
    private static final int MOST_HOPS = 2;

    /**
     * A model that another can be joined to, or that model itself.
     *
     * @param entities the entity of each join
     * @param via the referring column of each join
     */
    record Reach(Described target, List<String> entities, List<ColumnRef> via) {}

    private record Link(String entity, ColumnRef column, Described target) {}

    private final Map<Described, List<Link>> links = new HashMap<>();

    /** Adds the entities to their tables, as keys and refs. */
    Entities(List<Described> models, Outline outline) {
        Map<String, Map<Described, ColumnOutline>> uses = new LinkedHashMap<>();
        for (Described described : models) {
            for (Entity entity : described.model.entities()) {
                try {
                    ColumnOutline column = addKey(described, entity);
                    uses.computeIfAbsent(entity.name(), unused -> new LinkedHashMap<>())
                            .put(described, column);
                } catch (NotCarried e) {
                    outline.omit("Entity " + described.model.name() + "." + entity.name(), e.reason());
                }
            }
        }
        uses.forEach(this::link);
    }

    private static ColumnOutline addKey(Described described, Entity entity) throws NotCarried {
        if (entity.type().equals("natural") || (described.model.versioned() && entity.identifies())) {
            throw new NotCarried("a ref cannot choose the row that was valid at the time");
        }
        ColumnOutline column = described.column(entity);
        TableOutline table = described.table;
        if (entity.identifies()) {
            table.uniqueKeys.add(List.of(column.name));
        }
        if (entity.type().equals("primary")) {
            table.uniqueKeys.add(table.primaryKey);
            table.primaryKey = List.of(column.name);
        }
        return column;
    }

    private void link(String entity, Map<Described, ColumnOutline> columns) {
        columns.forEach((target, key) -> {
            if (target.model.entity(entity).filter(Entity::identifies).isPresent()) {
                columns.forEach((from, column) -> {
                    if (!from.table.name.equals(target.table.name)) {
                        from.table.addRef(List.of(column.name), target.table, List.of(key.name));
                        links.computeIfAbsent(from, unused -> new ArrayList<>())
                                .add(new Link(entity, from.ref(column), target));
                    }
                });
            }
        });
    }

    /** The nearest come first. */
    List<Reach> from(Described home) {
        List<Reach> reached = new ArrayList<>(List.of(new Reach(home, List.of(), List.of())));
        for (int index = 0; index < reached.size() && reached.get(index).via().size() < MOST_HOPS; index++) {
            Reach last = reached.get(index);
            for (Link link : links.getOrDefault(last.target(), List.of())) {
                if (!link.target().table.name.equals(home.table.name)
                        && !last.entities().contains(link.entity())) {
                    reached.add(new Reach(
                            link.target(), with(last.entities(), link.entity()), with(last.via(), link.column())));
                }
            }
        }
        return reached;
    }

    private static <T> List<T> with(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
