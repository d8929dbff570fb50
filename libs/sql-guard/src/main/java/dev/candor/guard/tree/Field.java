package dev.candor.guard.tree;

import dev.candor.contract.ColumnRef;
import dev.candor.contract.ColumnType;
import org.jspecify.annotations.Nullable;

/** One column of a table or of a query's result. Each is equal only to itself. */
public final class Field {
    /** The position of a column that a star left out. It is kept so that naming it is refused for the right reason. */
    public static final int WITHHELD = -1;

    /**
     * What is known of a value.
     *
     * @param column the contract's column, if the value is that column unchanged
     */
    public record Facts(
            ColumnType type,
            @Nullable String unit,
            @Nullable ColumnRef column) {
        public static final Facts UNKNOWN = of(ColumnType.OTHER);

        public static Facts of(ColumnType type) {
            return new Facts(type, null, null);
        }
    }

    private final Identifier name;
    private final String printed;
    private final int position;
    private final Facts facts;

    public Field(Identifier name, String printed, int position, Facts facts) {
        this.name = name;
        this.printed = printed;
        this.position = position;
        this.facts = facts;
    }

    public Identifier identifier() {
        return name;
    }

    public String name() {
        return name.text();
    }

    /** Its name in printed SQL, which no other field of its relation has. */
    public String printed() {
        return printed;
    }

    public int position() {
        return position;
    }

    public Facts facts() {
        return facts;
    }

    public @Nullable ColumnRef column() {
        return facts.column();
    }
}
