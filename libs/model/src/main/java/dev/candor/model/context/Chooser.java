package dev.candor.model.context;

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
    record Choice(String stable, String particular, List<String> tables, List<String> metrics) {}

    Choice choose(Need need);

    /** For a contract that is small enough to go in whole. */
    record Whole(Choice everything) implements Chooser {
        Whole(Catalog catalog) {
            this(new Choice(
                    catalog.rules() + Entry.sections(catalog.entries()),
                    "",
                    Entry.names(catalog.entries(), Entry.Kind.TABLE),
                    Entry.names(catalog.entries(), Entry.Kind.METRIC)));
        }

        @Override
        public Choice choose(Need need) {
            return everything;
        }
    }
}
