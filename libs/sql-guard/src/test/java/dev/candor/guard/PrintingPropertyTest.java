package dev.candor.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.message.ViolationCode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Whatever an engine runs, the critic understands, and prints as SQL with the same result. */
class PrintingPropertyTest {
    record Draft(Dialect dialect, String sql) {}

    @Provide
    Arbitrary<Draft> queries() {
        return onEachEngine(dialect -> RandomQueries.of(dialect, false));
    }

    @Provide
    Arbitrary<Draft> chains() {
        return onEachEngine(RandomQueries::operatorChains);
    }

    @Provide
    Arbitrary<List<String>> sqliteQueries() {
        return RandomQueries.of(Dialect.SQLITE, false).list().ofSize(400);
    }

    static Arbitrary<Draft> onEachEngine(Function<Dialect, Arbitrary<String>> queries) {
        return Arbitraries.of(Dialect.class)
                .flatMap(dialect -> queries.apply(dialect).map(sql -> new Draft(dialect, sql)));
    }

    @Property(seed = "1", tries = 900)
    void printedQueriesReturnTheDraftsRows(@ForAll("queries") Draft draft) {
        sameRows(draft);
    }

    @Property(seed = "2", tries = 1500)
    void operatorsKeepTheirEnginesPrecedence(@ForAll("chains") Draft draft) {
        sameRows(draft);
    }

    private static void sameRows(Draft draft) {
        Sandbox sandbox = Sandbox.parcels(draft.dialect());
        Sandbox.Result expected = sandbox.run(draft.sql());
        Ruling ruling = sandbox.check(draft.sql()) instanceof Ruling.Approved approved
                ? approved
                : sandbox.checkPolicy(draft.sql());
        Assume.that(!expected.failed() && !Sandbox.codes(ruling).contains(ViolationCode.AMBIGUOUS_COLUMN));
        String printed = Sandbox.approved(ruling).printed().text();
        Sandbox.Result actual = sandbox.run(printed);
        assertThat(actual.error()).as(printed).isEmpty();
        assertThat(actual.sorted()).as(printed).isEqualTo(expected.sorted());
    }

    @Property(seed = "3", tries = 1)
    void citationsAreWhatSqlitesAuthorizerReports(@ForAll("sqliteQueries") List<String> drafts) throws IOException {
        Sandbox sandbox = Sandbox.parcels(Dialect.SQLITE);
        Path file = Path.of(sandbox.database().url().substring("jdbc:sqlite:".length()));
        List<Ruling> rulings = drafts.stream()
                .map(sandbox::checkPolicy)
                .filter(ruling -> ruling.verdict().approved())
                .toList();
        List<Optional<Set<String>>> reads = Authorizer.reads(
                rulings.stream()
                        .map(ruling -> new Authorizer.Request(
                                file.toString(), ruling.verdict().sql()))
                        .toList(),
                file.getParent());
        assertThat(reads.stream().flatMap(Optional::stream)).hasSizeGreaterThan(100);
        for (int i = 0; i < rulings.size(); i++) {
            Ruling ruling = rulings.get(i);
            reads.get(i)
                    .ifPresent(read -> assertThat(Authorizer.cited(ruling))
                            .as(ruling.verdict().sql())
                            .isEqualTo(read));
        }
    }
}
