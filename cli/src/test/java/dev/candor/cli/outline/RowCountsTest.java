package dev.candor.cli.outline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.cli.introspect.Introspection;
import dev.candor.contract.Dialect;
import dev.candor.contract.Metric;
import dev.candor.testing.TestDatabase;
import dev.candor.warehouse.SourceAddress;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RowCountsTest {
    @ParameterizedTest
    @EnumSource
    void countsOnlyTablesThatHaveARowForEachThing(Dialect dialect) throws Exception {
        TestDatabase database = TestDatabase.create(dialect, """
                CREATE TABLE "OpenShelf" (id integer PRIMARY KEY, size text CHECK (size IN ('low', 'high')));
                CREATE TABLE sales (id integer PRIMARY KEY, amount numeric(8, 2));
                CREATE TABLE member (id integer PRIMARY KEY, deleted_at date);
                CREATE TABLE member_day (member integer REFERENCES member (id), day date, PRIMARY KEY (member, day));
                CREATE TABLE "odd name!" (id integer PRIMARY KEY);
                CREATE TABLE log (line text)""");
        Outline outline = Introspection.outline(SourceAddress.parse(database.url()), "library");

        RowCounts.addTo(outline);

        Map<String, Metric> metrics =
                new Drafts.Printed(0, outline.yaml(), "").contract().metrics();
        assertThat(metrics).containsOnlyKeys("OpenShelf_rows", "sales_rows");
        assertThat(metrics.get("OpenShelf_rows").synonyms()).containsExactly("open shelf");
        assertThat(metrics.get("OpenShelf_rows").dimensions()).containsExactly("OpenShelf_size");
        assertThat(metrics.get("sales_rows").synonyms()).isEmpty();
    }
}
