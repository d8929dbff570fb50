package dev.candor.sink.store;

import static dev.candor.sink.store.Store.NOW;
import static dev.candor.sink.store.Store.dispatch;
import static dev.candor.sink.store.Store.entries;
import static dev.candor.sink.store.Store.opened;
import static dev.candor.sink.store.Store.returned;
import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.trail.RunPage;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SearchTest {
    private record Run(String id, Instant at, String caller, String column, boolean refused) {
        List<String> tags() {
            return List.of(
                    "caller:" + caller,
                    "column:" + column,
                    refused ? "status:refused" : "status:answered",
                    "contract:shop");
        }
    }

    private final Random random = new Random(9);

    @Test
    void pagesHoldExactlyTheRunsWithAllTheTags() throws Exception {
        var store = new Store();
        List<Run> runs = IntStream.range(0, 600).mapToObj(this::anyRun).toList();
        // In two steps, so that every run leaves one set of tags for another.
        store.store(runs.stream().map(SearchTest::opening).toArray(Delivery[]::new));
        store.store(runs.stream()
                .map(run ->
                        run.refused() ? store.refused(run.id(), run.at(), "x") : store.answered(run.id(), run.at(), 1))
                .toArray(Delivery[]::new));

        List<List<String>> searches = new ArrayList<>(List.of(
                List.of("status:refused", "column:sale.amount"),
                List.of("status:refused", "column:book.pages"),
                List.of("status:refused", "column:book.title")));
        for (int i = 0; i < 8; i++) {
            searches.add(List.of(anyTag(runs), anyTag(runs), anyTag(runs)));
        }
        for (List<String> tags : searches) {
            Instant from = NOW.minusSeconds(150 + random.nextInt(100));
            List<String> expected = runs.stream()
                    .filter(run -> run.tags().containsAll(tags) && !run.at().isBefore(from))
                    .sorted(Comparator.comparing(Run::at).thenComparing(Run::id).reversed())
                    .map(Run::id)
                    .toList();
            var search = new Search(tags, from, Cursor.before(NOW.plusSeconds(1)));
            assertThat(everyPage(store, search, 1 + expected.size() / 8))
                    .as("%s", tags)
                    .isEqualTo(expected);
        }
    }

    @Test
    void retentionLeavesNoTraceOfACaller() throws Exception {
        var store = new Store();
        Instant longAgo = NOW.minus(Duration.ofDays(40));
        store.store(entries("old", longAgo, opened("ann", "?")), entries("new", NOW, opened("bob", "?")));
        store.store(store.answered("old", longAgo, 1));

        store.sweep(store.retention);

        try (Session session = Session.open(store.database::connect)) {
            assertThat(session.query("SELECT unnest(tags) FROM tag_sets", row -> row.getString(1)))
                    .contains("caller:bob")
                    .doesNotContain("caller:ann");
        }
    }

    /** Refusals are common, but never read an amount and seldom read pages. Many runs share a second. */
    private Run anyRun(int number) {
        String column = List.of("sale.amount", "book.pages", "book.title").get(random.nextInt(3));
        boolean refused = column.equals("book.title") || (column.equals("book.pages") && random.nextInt(12) == 0);
        String caller = random.nextBoolean() ? "bot" : "user" + random.nextInt(40);
        return new Run("run" + number, NOW.minusSeconds(random.nextInt(200)), caller, column, refused);
    }

    private String anyTag(List<Run> runs) {
        List<String> tags = runs.get(random.nextInt(runs.size())).tags();
        return tags.get(random.nextInt(tags.size()));
    }

    private static Delivery opening(Run run) {
        return entries(
                run.id(), run.at(), opened(run.caller(), "?"), dispatch("a", "financial", run.column()), returned("a"));
    }

    private static List<String> everyPage(Store store, Search first, int limit) throws SQLException {
        List<String> ids = new ArrayList<>();
        Search search = first;
        while (true) {
            RunPage page = store.archive.search(search, limit);
            page.runs().forEach(run -> ids.add(run.runId()));
            if (page.next() == null) {
                return ids;
            }
            search = search.next(Cursor.parse(page.next()));
        }
    }
}
