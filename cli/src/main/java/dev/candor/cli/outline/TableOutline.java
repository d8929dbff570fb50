package dev.candor.cli.outline;

import dev.candor.contract.Dialect;
import dev.candor.contract.ForeignKey;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A table of an {@link Outline}. Texts are empty where nothing is known. */
public final class TableOutline {
    public final String name;
    public String purpose = "";
    public String owner = "";
    /** Why the table starts uncertified. */
    public String doubt = "";

    public List<String> primaryKey = List.of();
    public final Set<List<String>> uniqueKeys = new LinkedHashSet<>();
    public final Set<ForeignKey> refs = new LinkedHashSet<>();
    public List<String> lineage = List.of();

    private final Outline outline;
    private final Map<String, ColumnOutline> columns = new LinkedHashMap<>();
    private final Map<String, ColumnOutline> byLowerCase = new HashMap<>();

    TableOutline(String name, Outline outline) {
        this.name = name;
        this.outline = outline;
    }

    /** Adds a column, which starts sensitive if it looks personal. Empty if a contract cannot name it. */
    public Optional<ColumnOutline> addColumn(String columnName, String type) {
        boolean twin = outline.dialect == Dialect.POSTGRESQL
                ? columns.containsKey(columnName)
                : column(columnName).isPresent();
        if (twin || !Yaml.canBeKey(columnName)) {
            outline.omit("Column " + name + "." + columnName, "a contract cannot spell its name, or has it already");
            return Optional.empty();
        }
        var column = new ColumnOutline(columnName, type);
        PersonalData.guess(name, columnName, type).ifPresent(column::withhold);
        columns.put(columnName, column);
        byLowerCase.putIfAbsent(columnName.toLowerCase(Locale.ROOT), column);
        return Optional.of(column);
    }

    public Collection<ColumnOutline> columns() {
        return columns.values();
    }

    /** The column with this name, or failing that with this name in other letter case. */
    public Optional<ColumnOutline> column(String columnName) {
        return Optional.ofNullable(columns.get(columnName))
                .or(() -> Optional.ofNullable(byLowerCase.get(columnName.toLowerCase(Locale.ROOT))));
    }

    /** The names as this table spells them; empty unless it has them all. */
    public List<String> spell(List<String> names) {
        List<String> found = names.stream()
                .flatMap(written -> column(written).stream())
                .map(column -> column.name)
                .toList();
        return found.size() == names.size() ? found : List.of();
    }

    /** Adds a ref if it is many-to-one, as a contract takes every ref to be, and otherwise notes the omission. */
    public void addRef(List<String> from, TableOutline target, List<String> to) {
        List<String> own = spell(from);
        List<String> theirs = target.spell(to);
        String subject = "Ref from %s (%s) to %s".formatted(name, String.join(", ", from), target.name);
        if (own.isEmpty() || own.size() != theirs.size()) {
            outline.omit(subject, "one of its columns is not in the contract");
        } else if (!target.isUniqueOn(theirs)) {
            outline.omit(subject, "nothing says that its target is unique");
        } else {
            refs.add(new ForeignKey(name, own, target.name, theirs));
        }
    }

    private boolean isUniqueOn(List<String> names) {
        return Stream.concat(Stream.of(primaryKey), uniqueKeys.stream())
                .anyMatch(key -> !key.isEmpty() && names.containsAll(key));
    }

    public List<ColumnOutline> sensitive() {
        return columns().stream().filter(ColumnOutline::sensitive).toList();
    }
}
