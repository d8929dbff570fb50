package dev.candor.model.context;

import dev.candor.contract.Contract;
import dev.candor.message.Profile;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Tells a model about one version of a contract, under one profile. It is safe to share between threads. */
public final class Briefer {
    private static final int BUDGET_TOKENS = 6000;

    private final Facts facts;

    public Briefer(Contract contract, @Nullable Profile profile) {
        facts = new Facts(contract, profile);
    }

    /** Describes what the question needs, and the {@code requiredTables} whatever it says, such as those of a plan. */
    public Briefing brief(Audience audience, String question, LocalDate asOf, List<String> requiredTables) {
        Catalog catalog = Catalog.of(audience);
        String stable = catalog.rules() + Entry.sections(catalog.entries());
        List<String> tables = Entry.names(catalog.entries(), Entry.Kind.TABLE);
        String particular = facts.describeProfile(tables, audience, BUDGET_TOKENS - catalog.tokens())
                + facts.describeLinks(facts.linkedFrom(question, audience), tables)
                + "Today is " + asOf.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH) + ", " + asOf
                + ".\n";
        List<String> metrics = Entry.names(catalog.entries(), Entry.Kind.METRIC);
        return new Briefing(stable, particular, tables, metrics, Tokens.estimate(stable + particular));
    }
}
