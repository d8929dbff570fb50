package dev.candor.model.context;

import dev.candor.contract.Contract;
import dev.candor.contract.PerContract;
import dev.candor.contract.Role;
import dev.candor.message.Profile;
import java.time.LocalDate;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells a model about one version of a contract, under one profile. It is safe to share between threads. */
public final class Briefer {
    static final int BUDGET_TOKENS = 6000;
    /** The rest of the budget is for what the columns hold. */
    private static final int SCHEMA_TOKENS = 5400;

    /** These outlive a briefer, which is replaced with each new profile. */
    private static final PerContract<Map<Role, Chooser>> CHOOSERS =
            new PerContract<>(unused -> new ConcurrentHashMap<>());

    private final Map<Role, Chooser> choosers;
    private final Facts facts;
    private final Supplier<Optional<Embedder>> embedder;

    public Briefer(Contract contract, @Nullable Profile profile) {
        this(contract, profile, Embedder::shared);
    }

    Briefer(Contract contract, @Nullable Profile profile, Supplier<Optional<Embedder>> embedder) {
        this.choosers = CHOOSERS.get(contract);
        this.facts = new Facts(contract, profile);
        this.embedder = embedder;
    }

    /** Describes what the question needs, and the {@code requiredTables} whatever it says, such as those of a plan. */
    public Briefing brief(Audience audience, String question, LocalDate asOf, List<String> requiredTables) {
        List<Facts.Link> links = facts.linkedFrom(question, audience);
        Set<String> tablesOfValues =
                links.stream().map(link -> link.column().table()).collect(Collectors.toSet());
        Chooser.Choice choice = choosers.computeIfAbsent(audience.access().role(), unused -> chooserFor(audience))
                .choose(new Chooser.Need(question, requiredTables, tablesOfValues));

        String today =
                "Today is " + asOf.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH) + ", " + asOf + ".\n";
        String matches = facts.describeLinks(links, choice.tables());

        String profile = facts.describeProfile(
                choice.tables(), audience, BUDGET_TOKENS - choice.tokens() - Tokens.estimate(today + matches));
        return new Briefing(
                choice.stable(),
                choice.particular() + profile + today,
                matches,
                choice.tables(),
                choice.metrics(),
                choice.tokens() + Tokens.estimate(profile + today + matches));
    }

    private Chooser chooserFor(Audience audience) {
        Catalog catalog = Catalog.of(audience);
        return catalog.tokens() <= SCHEMA_TOKENS
                ? new Chooser.Whole(catalog)
                : new Retriever(catalog, audience.access(), embedder.get(), SCHEMA_TOKENS);
    }
}
