package dev.candor.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Access;
import dev.candor.contract.Dialect;
import dev.candor.guard.PrintingPropertyTest.Draft;
import dev.candor.message.Sql;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Under a role, a query has the outcome that it has on a database with only that role's rows. */
class RowFilterPropertyTest {
    /** Every value of 777 or 778 is in a row that goes, so that a draft's traps can spring on hidden rows alone. */
    private static final String KEEP_THE_NORTH = """
            DELETE FROM depots WHERE id = 3;
            DELETE FROM clients WHERE id IN (3, 4);
            DELETE FROM parcels WHERE id IN (4, 5);
            DELETE FROM fees WHERE id IN (4, 5);
            DELETE FROM legs WHERE parcel_id = 4;
            DELETE FROM delays WHERE id IN (2, 3);
            """;

    private static final Map<Dialect, Sandbox> NORTH = new ConcurrentHashMap<>();

    @Provide
    Arbitrary<Draft> queries() {
        return PrintingPropertyTest.onEachEngine(dialect -> RandomQueries.of(dialect, true));
    }

    @Property(seed = "4", tries = 750)
    void hiddenRowsChangeNeitherRowsNorErrors(@ForAll("queries") Draft draft) {
        Sandbox whole = Sandbox.parcels(draft.dialect());
        Access regional = whole.access(Map.of("groups", List.of("regional"), "region", List.of("north")));
        Ruling ruling = whole.guard().checkPolicy(regional, Sql.of(draft.sql()));
        Assume.that(ruling instanceof Ruling.Approved);
        Sql filtered = ((Ruling.Approved) ruling).jdbc();
        Sandbox north = NORTH.computeIfAbsent(
                draft.dialect(),
                dialect -> Sandbox.of(
                        dialect, Sandbox.resource("parcels.yaml"), Sandbox.resource("parcels.sql") + KEEP_THE_NORTH));

        Sandbox.Result expected =
                north.run(Sandbox.approved(north.checkPolicy(draft.sql())).jdbc());
        Sandbox.Result actual = whole.run(filtered);

        assertThat(actual.failed())
                .as("%s: %s%s", filtered, actual.error(), expected.error())
                .isEqualTo(expected.failed());
        assertThat(actual.sorted()).as(filtered.text()).isEqualTo(expected.sorted());
    }
}
