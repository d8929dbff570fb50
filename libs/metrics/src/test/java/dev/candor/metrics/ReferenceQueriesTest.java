package dev.candor.metrics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Dialect;
import dev.candor.message.MetricQuery;
import dev.candor.message.Sql;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class ReferenceQueriesTest {
    static Stream<Arguments> cases() {
        return Stream.of(Source.resource("references.sql").split("-- case: "))
                .skip(1)
                .map(text -> text.split("\n", 3))
                .flatMap(lines -> Stream.of(Dialect.values())
                        .map(dialect -> Arguments.of(lines[0], dialect, lines[1].substring(3), lines[2])));
    }

    @ParameterizedTest(name = "{0}, on {1}")
    @MethodSource("cases")
    void equalsItsReference(String name, Dialect dialect, String query, String reference) {
        Source shop = Source.shop(dialect);
        List<List<Object>> expected = shop.run(Sql.of(reference));

        assertThat(Source.comparable(shop.ask(query).rows()))
                .as(name)
                .isNotEmpty()
                .isEqualTo(Source.comparable(expected));
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aRoleGetsOnlyItsRows(Dialect dialect) {
        Source shop = Source.shop(dialect);
        MetricQuery query = Source.query("{'metrics': ['sales'], 'dimensions': ['tier']}");
        String reference =
                "SELECT 'Gold', COUNT(*) FROM sale JOIN customer c ON c.id = customer_id WHERE tier = 'Gold'";

        assertThat(shop.ask("gold_desk", query).rows()).isEqualTo(shop.run(Sql.of(reference)));
    }
}
