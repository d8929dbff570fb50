package dev.candor.cli.outline;

import dev.candor.contract.ColumnType;
import dev.candor.contract.TypeNames;
import dev.candor.text.Words;
import java.util.List;
import java.util.Locale;

/** A column of an {@link Outline}. Texts are empty where nothing is known. */
public final class ColumnOutline {
    public final String name;
    public final String type;
    public boolean nullable = true;
    public String meaning = "";
    public String expr = "";
    public List<String> allowed = List.of();
    private String whySensitive = "";

    ColumnOutline(String name, String type) {
        this.name = name;
        // A contract refuses a type that it does not know and that looks like a slip of the keys.
        boolean mistakable = TypeNames.kindOf(type) == ColumnType.OTHER && TypeNames.isMisspelled(type);
        this.type = mistakable ? "" : type.toLowerCase(Locale.ROOT);
    }

    public ColumnType kind() {
        return TypeNames.kindOf(type);
    }

    public boolean sensitive() {
        return !whySensitive.isEmpty();
    }

    String whySensitive() {
        return whySensitive;
    }

    /** Marks the column sensitive. The last reason given is the one shown. */
    public void withhold(String reason) {
        whySensitive = reason;
    }

    /** Withholds it if there are any such inputs, and no other reason has been given. */
    public void withholdAsMadeFrom(List<String> inputs) {
        if (!sensitive() && !inputs.isEmpty()) {
            withhold("may be made from "
                    + Words.list(inputs.stream().distinct().limit(3).toList(), "or"));
        }
    }
}
