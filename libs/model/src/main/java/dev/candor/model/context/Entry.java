package dev.candor.model.context;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * One thing that a briefing can describe, already cleared for one role.
 *
 * @param text as a model reads it
 * @param about the words by which a question finds it
 * @param tables the tables that a query needs in order to use it
 */
record Entry(Kind kind, String name, String text, int tokens, About about, List<String> tables) {
    Entry(Kind kind, String name, String text, About about, List<String> tables) {
        this(kind, name, text, Tokens.estimate(text), about, tables);
    }

    /** In the order of a briefing's sections. */
    enum Kind {
        TABLE("Tables"),
        UNCERTIFIED("Uncertified tables, which cannot be queried"),
        DIMENSION("Dimensions"),
        METRIC("Metrics"),
        TERM("Glossary"),
        EXAMPLE("Verified examples");

        final String heading;

        Kind(String heading) {
            this.heading = heading;
        }
    }

    /** What the thing is called, and what else is said of it. */
    record About(String names, String details) {}

    static String sections(Collection<Entry> entries) {
        List<String> pieces = new ArrayList<>();
        for (Kind kind : Kind.values()) {
            addSection(pieces, kind.heading, select(entries, kind, Entry::text));
        }
        return String.join("", pieces);
    }

    static String section(String heading, List<String> parts) {
        List<String> pieces = new ArrayList<>();
        addSection(pieces, heading, parts);
        return String.join("", pieces);
    }

    static List<String> names(Collection<Entry> entries, Kind kind) {
        return select(entries, kind, Entry::name);
    }

    /** The text is joined only at the end, so that it is copied once. */
    private static void addSection(List<String> pieces, String heading, List<String> parts) {
        if (!parts.isEmpty()) {
            pieces.add("## " + heading + "\n");
            for (String part : parts) {
                pieces.add(part);
                pieces.add("\n");
            }
            pieces.add("\n");
        }
    }

    private static List<String> select(Collection<Entry> entries, Kind kind, Function<Entry, String> part) {
        List<String> parts = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry.kind() == kind) {
                parts.add(part.apply(entry));
            }
        }
        return Collections.unmodifiableList(parts);
    }
}
