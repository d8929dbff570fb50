package dev.candor.sink.store;

import static dev.candor.sink.store.Store.NOW;
import static dev.candor.sink.store.Store.dispatch;
import static dev.candor.sink.store.Store.entries;
import static dev.candor.sink.store.Store.opened;
import static dev.candor.sink.store.Store.returned;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.candor.sink.chain.Chain;
import dev.candor.trail.StoredRun;
import dev.candor.trail.Verification;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AuditTest {
    private static final Instant LONG_AGO = NOW.minus(Duration.ofDays(40));

    private Store store;

    @BeforeEach
    void fill() throws Exception {
        store = new Store();
        for (String runId : List.of("old", "r")) {
            Instant at = runId.equals("old") ? LONG_AGO : NOW;
            store.store(
                    entries(runId, at, opened("ann", "?"), dispatch("a", "financial", "sale.amount"), returned("a")),
                    store.answered(runId, at, 7));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE entries SET body = '{}'",
                "TRUNCATE entries",
                "DELETE FROM entries WHERE run_id = 'r'",
                "INSERT INTO horizon VALUES (true, now(), ''); DELETE FROM entries WHERE run_id = 'old' AND seq = 4"
            })
    void theDatabaseRefusesAChange(String sql) {
        assertThatThrownBy(() -> store.database.execute(sql)).hasMessageContaining("append-only");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            BROKEN_CHAIN    | UPDATE entries SET body = replace(body, 'ann', 'bob') WHERE run_id = 'r'
            BROKEN_CHAIN    | UPDATE entries SET body = 'no json' WHERE run_id = 'r' AND seq = 4
            BROKEN_CHAIN    | DELETE FROM entries WHERE run_id = 'r' AND seq = 2
            BROKEN_CHAIN    | UPDATE entries e SET body = o.body, hash = o.hash FROM entries o WHERE (e.run_id, o.run_id) = ('r', 'r') AND e.seq + o.seq = 5
            BROKEN_CHAIN    | UPDATE entries e SET body = o.body, hash = o.hash FROM entries o WHERE (e.run_id, o.run_id) = ('r', 'old') AND e.seq = o.seq
            MISSING_ENTRIES | DELETE FROM entries WHERE run_id = 'r' AND seq = 4
            MISSING_RUN     | DELETE FROM entries WHERE run_id = 'r'; DELETE FROM runs WHERE run_id = 'r'
            MISSING_RUN     | DELETE FROM entries WHERE run_id = 'r'; DELETE FROM runs WHERE run_id = 'r'; INSERT INTO horizon VALUES (true, '2999-01-01', 'forged')
            WRONG_INDEX     | UPDATE runs SET caller = 'bob' WHERE run_id = 'r'
            WRONG_INDEX     | UPDATE runs SET missing = '{churn}' WHERE run_id = 'r'
            WRONG_INDEX     | UPDATE runs SET message = 'No.' WHERE run_id = 'r'
            WRONG_INDEX     | DELETE FROM run_tags WHERE run_id = 'r' AND tag LIKE 'column:%'
            """)
    void whatTheOwnerChangesIsFound(Verification.Kind expected, String sql) throws Exception {
        store.database.execute("ALTER TABLE entries DISABLE TRIGGER USER; " + sql);

        assertThat(store.verify(store.chain).problems())
                .extracting(Verification.Problem::runId, Verification.Problem::problem)
                .containsExactly(tuple("r", expected));
    }

    @Test
    void runsWhoseSetOfTagsWasRemovedAreFound() throws Exception {
        store.database.execute("DELETE FROM tag_sets");

        assertThat(store.verify(store.chain).problems())
                .extracting(Verification.Problem::runId, Verification.Problem::problem)
                .containsExactlyInAnyOrder(
                        tuple("r", Verification.Kind.WRONG_INDEX), tuple("old", Verification.Kind.WRONG_INDEX));
    }

    @Test
    void anAnswerThatWasEditedIsNotGivenOut() throws Exception {
        store.database.execute(
                "UPDATE answers SET body = convert_to(replace(convert_from(body, 'UTF8'), '[[7]]', '[[8]]'), 'UTF8')");

        assertThat(store.archive.run("r")).hasValue(new StoredRun("r", "ann", true, null));
    }

    @Test
    void retentionRemovesWholeOldRunsAndLeavesTheRestVerifiable() throws Exception {
        store.store(entries("long", LONG_AGO, opened("ann", "?")), store.answered("long", NOW, 1));

        store.sweep(store.retention);

        assertThat(store.find(Facet.CALLER.tag("ann"))).containsExactly("r", "long");
        assertThat(store.archive.trail("old")).isEmpty();
        assertThat(store.verify(store.chain)).isEqualTo(new Verification(2, 6, List.of()));
    }

    @Test
    void withoutRetentionOnlyAnswersExpire() throws Exception {
        store.sweep(new Retention(store.chain, Duration.ofDays(1), null));

        assertThat(store.archive.run("old")).hasValue(new StoredRun("old", "ann", true, null));
        assertThat(store.archive.run("r").orElseThrow().answer().answer()).isEqualTo("It is 7.");
        assertThat(store.verify(store.chain)).isEqualTo(new Verification(2, 8, List.of()));
    }

    @Test
    void anEarlierKeyVerifiesForAsLongAsItIsListed() throws Exception {
        String next = "the-next-key-of-thirty-two-letters";

        assertThat(store.verify(new Chain(List.of(next, Store.KEY))).problems()).isEmpty();
        assertThat(store.verify(new Chain(List.of(next))).problems()).hasSize(2);
    }
}
