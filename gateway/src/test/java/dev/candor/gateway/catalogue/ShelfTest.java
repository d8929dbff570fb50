package dev.candor.gateway.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.contract.Access;
import dev.candor.contract.Metric;
import dev.candor.contract.Table;
import dev.candor.gateway.Clinic;
import dev.candor.message.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class ShelfTest {
    private final Shelf owners = new Shelf(Clinic.CONTRACT, Clinic.OWNER.role());
    private final Shelf clerks = new Shelf(Clinic.CONTRACT, Clinic.CLERK.role());

    @Test
    void whatARoleHidesIsOnNoPageByNameOrByMention() {
        assertThat(everyPage(owners, Clinic.OWNER)).contains(Clinic.SECRETS);
        assertThat(everyPage(clerks, Clinic.CLERK))
                .contains("a fee is never negative.", "raw_visits", "fees by room", "what is the highest fee?")
                .doesNotContain(Clinic.SECRETS);
    }

    @Test
    void aHiddenNameIsLikeAnUnknownOne() {
        assertThatThrownBy(() -> owners.table("payrol")).hasMessageContaining("Did you mean `payroll`?");
        assertThatThrownBy(() -> clerks.table("payrol"))
                .hasMessage("The table `payrol` is not in the contract. Use `visit`.");
        assertThatThrownBy(() -> clerks.table("payroll"))
                .hasMessage("The table `payroll` is not in the contract. Use `visit`.");
    }

    @Test
    void lineageFollowsFormulasBothWays() {
        LineagePages.Lineage margin = owners.lineage().ofMetric("Margin").content();

        assertThat(margin.builtFrom()).containsExactlyInAnyOrder("fees", "wages");
        assertThat(margin.sources()).extracting(source -> source.table().name()).containsExactly("payroll", "visit");
        assertThat(owners.lineage().ofMetric("fees").content().usedBy()).containsExactly("margin");
        assertThat(owners.lineage().ofTable("visit").content().usedBy()).containsExactlyInAnyOrder("fees", "margin");
    }

    private static String everyPage(Shelf shelf, Access access) {
        List<Object> pages = new ArrayList<>(
                List.of(shelf.tables().all(null), shelf.metrics().all(null), new Examples(shelf, access).questions()));
        for (Table table : shelf.visibleTables()) {
            pages.addAll(List.of(
                    shelf.tables().describe(table.name()), shelf.lineage().ofTable(table.name())));
        }
        for (Metric metric : shelf.visibleMetrics()) {
            pages.addAll(List.of(
                    shelf.metrics().describe(metric.name()), shelf.lineage().ofMetric(metric.name())));
        }
        return Json.text(pages).toLowerCase(Locale.ROOT);
    }
}
