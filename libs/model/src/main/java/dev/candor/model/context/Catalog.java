package dev.candor.model.context;

import dev.candor.contract.Access;
import dev.candor.contract.Clearance;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.metrics.Offering;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * All that one role may be told of a contract. Everything after this point chooses among these entries, and so cannot
 * show what is hidden.
 *
 * @param rules what holds for every query
 */
record Catalog(String rules, List<Entry> entries) {
    static Catalog of(Audience audience) {
        Access access = audience.access();
        Offering offering = audience.offering();
        Contract contract = access.contract();
        var clearance = new Clearance(
                access, offering.metrics().values(), offering.dimensions().values());
        var spelling = new Spelling(contract);
        var tables = new TableEntries(access, clearance, spelling);
        var vocabulary = new VocabularyEntries(audience, clearance, spelling);

        List<Entry> entries = new ArrayList<>();
        contract.tables().values().stream().filter(access::sees).forEach(table -> entries.add(tables.of(table)));
        offering.dimensions().values().forEach(dimension -> entries.add(vocabulary.of(dimension)));
        offering.metrics().values().forEach(metric -> entries.add(vocabulary.of(metric)));
        contract.glossary().forEach(term -> vocabulary.of(term).ifPresent(entries::add));
        contract.verifiedQueries().forEach(query -> vocabulary.of(query).ifPresent(entries::add));
        return new Catalog(rules(contract, clearance), entries);
    }

    int tokens() {
        return Tokens.estimate(rules) + entries.stream().mapToInt(Entry::tokens).sum();
    }

    private static String rules(Contract contract, Clearance clearance) {
        var notes = new Notes();
        clearance.prose(contract.description(), null).ifPresent(notes::add);
        notes.add("SQL dialect", dialect(contract.dialect()));
        notes.add("Time zone", contract.timezone());
        notes.add("Currency", contract.currencyUnit());
        notes.add("Weeks start on " + contract.calendar().weekStart().getDisplayName(TextStyle.FULL, Locale.ENGLISH));
        notes.add("The fiscal year starts in "
                + contract.calendar().fiscalYearStart().getDisplayName(TextStyle.FULL, Locale.ENGLISH));
        notes.add("Read-only. A result is cut at " + contract.limits().maxRows() + " rows");
        return Entry.section("Database " + contract.name(), List.of(notes.after("")));
    }

    private static String dialect(Dialect dialect) {
        return switch (dialect) {
            case POSTGRESQL -> "PostgreSQL";
            case SQLITE -> "SQLite, where dates are text";
            case DUCKDB -> "DuckDB";
        };
    }
}
