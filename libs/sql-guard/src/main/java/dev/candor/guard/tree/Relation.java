package dev.candor.guard.tree;

import dev.candor.contract.Table;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One use of a table, subquery or function in FROM. Each is equal only to itself. */
public final class Relation implements From {
    public sealed interface Source {}

    public record Stored(Table table) implements Source {}

    /** {@code listed} says that a list after the alias names the columns. */
    public record Nested(Query query, boolean lateral, boolean listed) implements Source {}

    /** A CTE. Its query is unknown where it refers to itself. */
    public record Common(String name, @Nullable Query query) implements Source {}

    public record Generated(Expr.Call call, boolean ordinality) implements Source {}

    /** Stands in for a table that was refused, so that its columns raise no further violations. */
    public record Refused() implements Source {}

    private final Identifier name;
    private final String printed;
    private final Source source;
    private final Fields fields;
    private final Set<Field> used = new LinkedHashSet<>();

    public Relation(Identifier name, String printed, Source source, Fields fields) {
        this.name = name;
        this.printed = printed;
        this.source = source;
        this.fields = fields;
    }

    public Identifier name() {
        return name;
    }

    /** Its alias in printed SQL, which nothing else in the statement has. */
    public String printed() {
        return printed;
    }

    public Source source() {
        return source;
    }

    public Fields fields() {
        return fields;
    }

    public @Nullable Table table() {
        return source instanceof Stored stored ? stored.table() : null;
    }

    /** The query whose results are this relation's fields. */
    public @Nullable Query query() {
        if (source instanceof Common common) {
            return common.query();
        }
        return source instanceof Nested nested ? nested.query() : null;
    }

    public void use(Field field) {
        used.add(field);
    }

    /** The fields that the statement reads. */
    public Set<Field> used() {
        return used;
    }

    @Override
    public String toString() {
        return name.text();
    }
}
