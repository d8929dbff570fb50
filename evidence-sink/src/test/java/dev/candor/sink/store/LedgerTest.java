package dev.candor.sink.store;

import static dev.candor.sink.store.Store.NOW;
import static dev.candor.sink.store.Store.dispatch;
import static dev.candor.sink.store.Store.entries;
import static dev.candor.sink.store.Store.opened;
import static dev.candor.sink.store.Store.returned;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.candor.message.Json;
import dev.candor.sink.chain.Fact;
import dev.candor.trail.Flag;
import dev.candor.trail.Gaps;
import dev.candor.trail.RunPage;
import dev.candor.trail.RunSummary;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LedgerTest {
    private Store store;

    @BeforeEach
    void open() throws Exception {
        store = new Store();
    }

    @Test
    void duplicatesLeaveNoGapAndTheFirstAnswerStands() throws Exception {
        Delivery opening = entries("r", NOW, opened("ann", "Revenue?"));
        store.store(opening, opening, store.answered("r", NOW, 4711), store.answered("r", NOW, 2));
        store.store(opening, entries("r", NOW, opened("ann", "Revenue?")), store.answered("r", NOW, 3));

        assertThat(store.trail("r").entries())
                .extracting(
                        entry -> entry.path("seq").asInt(),
                        entry -> entry.path("type").asText())
                .containsExactly(tuple(1, "run_opened"), tuple(2, "outcome"), tuple(3, "run_opened"));
        assertThat(store.archive.run("r").orElseThrow().answer().rows()).containsExactly(List.of(4711L));
        assertThat(Json.text(store.trail("r")))
                .doesNotContain("It is", "[4711]")
                .contains("\"row_count\":1");
    }

    @Test
    void anyTextIsKeptExactlyAndCanBeSearchedFor() throws Exception {
        String odd = "a\0b\uD800 \uD83D\uDE00 \"'\\{,}";
        String caller =
                odd + new Random(1).ints(2000).mapToObj(Integer::toHexString).collect(Collectors.joining());
        store.store(entries("r", NOW, opened(caller, odd, odd), dispatch(odd, odd, odd)));
        store.store(store.refused("r", NOW, odd));

        assertThat(store.trail("r").entries().get(0).path("question").asText()).isEqualTo(odd);
        assertThat(store.find(Facet.CALLER.tag(caller), Facet.COLUMN.tag(odd))).containsExactly("r");
        assertThat(store.verify(store.chain).problems()).isEmpty();
        assertThat(store.archive.trail(odd)).isEmpty();
    }

    @Test
    void anEntryOfALaterReleaseIsKeptWhole() throws Exception {
        ObjectNode event = Json.read("{\"type\": \"cache_hit\", \"age\": 1.50}", ObjectNode.class);
        store.store(new Delivery.Entries(List.of(new Fact("r", "e", NOW, "test", event))));

        assertThat(Json.text(store.trail("r"))).contains("\"type\":\"cache_hit\"", "\"age\":1.50");
    }

    @Test
    void flagsSayWhatWasSeenAndDispatchesJoinById() throws Exception {
        store.store(
                entries("inside", NOW, opened("ann", "?", "Warehouse"), dispatch("a", "financial"), returned("a")),
                entries(
                        "outside",
                        NOW,
                        opened("ann", "?", "crm"),
                        dispatch("a", "unclassified"),
                        dispatch("b", "financial"),
                        returned("b")),
                entries("undeclared", NOW, opened("ann", "?")));

        assertThat(store.trail("inside").flags()).isEmpty();
        assertThat(store.trail("undeclared").flags()).extracting(Flag::flag).containsExactly(Flag.Kind.UNDECLARED);
        assertThat(store.trail("outside").flags())
                .extracting(Flag::flag)
                .containsExactly(Flag.Kind.OUTSIDE_SCOPE, Flag.Kind.UNCLASSIFIED, Flag.Kind.NO_RETURN);
        assertThat(store.find(Facet.FLAG.tag("no_return"))).containsExactly("outside");

        store.store(entries("outside", NOW, returned("a")));
        assertThat(store.find(Facet.FLAG.tag("no_return"))).isEmpty();
    }

    @Test
    void pagesAndExportsHoldEachRunOnceThoughManyShareATime() throws Exception {
        List<String> newestFirst =
                IntStream.range(0, 130).mapToObj(i -> "r" + (999 - i)).toList();
        store.store(IntStream.range(0, 130)
                .mapToObj(i -> entries(
                        newestFirst.get(i),
                        NOW.minusSeconds(i / 40),
                        opened("ann", "?"),
                        dispatch("a", "x", "Sale.Amount")))
                .toArray(Delivery[]::new));
        store.store(entries("other", NOW, opened("Ann", "?"), dispatch("a", "x", "Sale.Amount")));
        Search search = Store.search(Facet.CALLER.tag("ann"), Facet.COLUMN.tag("sale.amount"));

        RunPage first = store.archive.search(search, 65);
        RunPage second = store.archive.search(search.next(Cursor.parse(first.next())), 65);
        var export = new ByteArrayOutputStream();
        store.archive.export(search, Integer.MAX_VALUE, export);

        assertThat(Stream.concat(first.runs().stream(), second.runs().stream()).map(RunSummary::runId))
                .containsExactlyElementsOf(newestFirst);
        assertThat(second.next()).isNull();
        assertThat(export.toString(UTF_8)
                        .lines()
                        .map(line ->
                                Json.read(line, JsonNode.class).path("run_id").asText()))
                .containsExactlyElementsOf(
                        newestFirst.stream().flatMap(id -> Stream.of(id, id)).toList());
    }

    @Test
    void aTableIsFoundByEveryReadOfIt() throws Exception {
        store.store(
                entries("sum", NOW, opened("ann", "?"), dispatch("a", "x", "Sale.Amount")),
                entries("count", NOW, opened("ann", "?"), dispatch("a", "x", "Sale")),
                entries("other", NOW, opened("ann", "?"), dispatch("a", "x", "Salesman.Name")));

        assertThat(store.find(Facet.COLUMN.tag("sale"))).containsExactlyInAnyOrder("sum", "count");
    }

    @Test
    void gapsAreRankedWithTheirLatestExample() throws Exception {
        store.store(
                entries("a", NOW.minusSeconds(9), opened("ann", "NPS?")), store.refused("a", NOW, "NPS"),
                entries("b", NOW.minusSeconds(5), opened("bob", "Our nps?")), store.refused("b", NOW, " nps"),
                entries("c", NOW, opened("bob", "Churn?")), store.refused("c", NOW, "churn"));

        assertThat(store.archive.gaps("shop", Instant.EPOCH).gaps())
                .containsExactly(
                        new Gaps.Gap("nps", "shop", 2, NOW.minusSeconds(5), "b", "Our nps?"),
                        new Gaps.Gap("churn", "shop", 1, NOW, "c", "Churn?"));
        assertThat(store.archive.gaps("", NOW).gaps())
                .extracting(Gaps.Gap::term)
                .containsExactly("churn");
        assertThat(store.archive.gaps("other", Instant.EPOCH).gaps()).isEmpty();
    }

    @Test
    void theGapTotalsFollowLateEntriesAndRetention() throws Exception {
        Instant old = NOW.minus(Duration.ofDays(40));
        store.store(
                entries("old", old, opened("ann", "NPS?")),
                store.refused("old", old, "nps"),
                entries("gone", old, opened("ann", "Churn?")),
                store.refused("gone", old, "churn"),
                store.refused("late", NOW, "nps"));
        store.store(entries("late", NOW, opened("bob", "Our NPS?")));
        store.store(entries("late", NOW, opened("bob", "Our NPS?")), store.refused("late", NOW, "nps"));
        assertThat(store.archive.gaps("SHOP", Instant.EPOCH).gaps())
                .extracting(Gaps.Gap::term, Gaps.Gap::count)
                .containsExactly(tuple("nps", 2L), tuple("churn", 1L));
        assertThat(store.archive.gaps("", old)).isEqualTo(store.archive.gaps("", Instant.EPOCH));

        store.sweep(store.retention);

        assertThat(store.archive.gaps("", Instant.EPOCH).gaps())
                .containsExactly(new Gaps.Gap("nps", "shop", 1, NOW, "late", "Our NPS?"));
    }

    @Test
    void aGapMayBeLongerThanAnIndexEntry() throws Exception {
        String term = new Random(1).ints(2000).mapToObj(Integer::toHexString).collect(Collectors.joining());

        store.store(entries("r", NOW, opened("ann", "?")), store.refused("r", NOW, term));

        assertThat(store.archive.gaps("", Instant.EPOCH).gaps())
                .extracting(Gaps.Gap::term)
                .containsExactly(term);
    }

    @Test
    void oneSessionWritesAtATime() throws Exception {
        try (Session first = Session.open(store.database::connect);
                Session second = Session.open(store.database::connect)) {
            assertThat(first.becomeWriter()).isTrue();
            assertThat(second.becomeWriter()).isFalse();
        }
    }
}
