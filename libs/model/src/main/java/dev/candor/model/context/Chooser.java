package dev.candor.model.context;

import java.util.Collection;
import java.util.List;
import java.util.Set;

/** Chooses what one role's briefings describe. */
sealed interface Chooser permits Chooser.Whole, Retriever {
    /**
     * What a question calls for.
     *
     * @param tablesOfValues the tables that hold a value which the question names
     */
    record Need(String question, List<String> requiredTables, Set<String> tablesOfValues) {}

    /**
     * The description of the schema.
     *
     * @param tables the most relevant first, where they were ranked
     */
    record Choice(String stable, String particular, List<String> tables, List<String> metrics, int tokens) {

        static Choice of(Collection<Entry> entries, String stable, String particular) {
            return new Choice(
                    stable,
                    particular,
                    Entry.names(entries, Entry.Kind.TABLE),
                    Entry.names(entries, Entry.Kind.METRIC),
                    Tokens.estimate(stable) + Tokens.estimate(particular));
        }
    }

    Choice choose(Need need);

    /** For a contract that is small enough to go in whole. */
    record Whole(Choice everything) implements Chooser {
        Whole(Catalog catalog) {
            this(Choice.of(catalog.entries(), catalog.rules() + Entry.sections(catalog.entries()), ""));
        }

        @Override
        public Choice choose(Need need) {
            return everything;
        }
    }
}
