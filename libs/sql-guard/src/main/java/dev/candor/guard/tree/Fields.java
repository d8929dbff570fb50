package dev.candor.guard.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Columns in their order, and by name. */
public final class Fields {
    public static final Fields NONE = new Fields(List.of());

    private final List<Field> all;
    private final Map<Identifier, List<Field>> byName = new HashMap<>();

    public Fields(List<Field> all) {
        this.all = all;
        for (Field field : all) {
            byName.computeIfAbsent(field.identifier(), unused -> new ArrayList<>(1))
                    .add(field);
        }
    }

    public List<Field> all() {
        return all;
    }

    public List<Field> named(Identifier name) {
        return byName.getOrDefault(name, List.of());
    }

    /** Those that the query really yields. */
    public List<Field> yielded() {
        List<Field> yielded = new ArrayList<>(all);
        yielded.removeIf(field -> field.position() == Field.WITHHELD);
        return yielded;
    }
}
