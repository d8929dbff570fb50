package dev.candor.model.context;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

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
        Map<Kind, List<String>> texts = new EnumMap<>(Kind.class);
        for (Entry entry : entries) {
            texts.computeIfAbsent(entry.kind(), unused -> new ArrayList<>()).add(entry.text());
        }
        return texts.entrySet().stream()
                .map(parts -> section(parts.getKey().heading, parts.getValue()))
                .collect(Collectors.joining());
    }

    static String section(String heading, List<String> parts) {
        return parts.isEmpty() ? "" : "## " + heading + "\n" + String.join("\n", parts) + "\n\n";
    }

    static List<String> names(Collection<Entry> entries, Kind kind) {
        return entries.stream()
                .filter(entry -> entry.kind() == kind)
                .map(Entry::name)
                .toList();
    }
}
