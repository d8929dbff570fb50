package dev.candor.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.contract.Access;
import dev.candor.contract.ColumnRef;
import dev.candor.contract.Contract;
import dev.candor.contract.Dialect;
import dev.candor.contract.Metric;
import dev.candor.guard.Guard;
import dev.candor.guard.Ruling;
import dev.candor.message.MetricQuery;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ValidationTest {
    private static final Contract SHOP = Source.contract(Source.resource("shop.yaml"), Dialect.POSTGRESQL);
    private static final Metrics METRICS = new Metrics(new Guard(SHOP), SHOP);
    private static final Access ANYONE = Source.access(SHOP, "default");
    private static final Access OUTSIDER = Source.access(SHOP, "outsider");
    private static final String INJECTION = "x'); DROP TABLE sale; --";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            UNKNOWN_METRIC        | 'metrics': ['revenue; DROP TABLE sale']
            UNKNOWN_METRIC        | 'metrics': ['sales'], 'filters': [{'metric': '1=1', 'op': 'gt', 'values': [1]}]
            UNKNOWN_DIMENSION     | 'metrics': ['sales'], 'dimensions': ['tier FROM sale --']
            UNKNOWN_DIMENSION     | 'metrics': ['sales'], 'dimensions': ['local_day']
            UNKNOWN_DIMENSION     | 'metrics': ['sales'], 'filters': [{'dimension': 'sale.amount', 'op': 'is_null'}]
            DIMENSION_NOT_ALLOWED | 'metrics': ['sales', 'refunds'], 'dimensions': ['product']
            DIMENSION_NOT_ALLOWED | 'metrics': ['net_revenue'], 'filters': [{'dimension': 'tag', 'op': 'not_null'}]
            UNKNOWN_OPERATOR      | 'metrics': ['sales'], 'filters': [{'dimension': 'tier', 'op': 'like', 'values': ['G%']}]
            UNKNOWN_OPERATOR      | 'metrics': ['sales'], 'filters': [{'dimension': 'tier', 'values': ['Gold']}]
            UNKNOWN_VALUE         | 'metrics': ['sales'], 'filters': [{'dimension': 'tier', 'op': 'in', 'values': ['Gold OR 1=1']}]
            UNKNOWN_VALUE         | 'metrics': ['sales'], 'filters': [{'metric': 'sales', 'op': 'gt', 'values': ['0 OR 1=1']}]
            UNKNOWN_VALUE         | 'metrics': ['sales'], 'filters': [{'metric': 'sales', 'op': 'gt', 'values': [1e999999999]}]
            UNKNOWN_VALUE         | 'metrics': ['sales'], 'filters': [{'dimension': 'tag', 'op': 'in', 'values': [['a']]}]
            UNKNOWN_VALUE         | 'metrics': ['revenue'], 'filters': [{'dimension': 'paid', 'op': 'in', 'values': ['maybe']}]
            UNKNOWN_VALUE         | 'metrics': ['revenue'], 'filters': [{'dimension': 'sale_day', 'op': 'lt', 'values': ['2023-02-30']}]
            PII                   | 'metrics': ['revenue'], 'dimensions': ['email']
            PII                   | 'metrics': ['revenue'], 'filters': [{'dimension': 'email', 'op': 'in', 'values': ['a']}]
            UNCERTIFIED           | 'metrics': ['leads']
            INVALID_METRIC_QUERY  | 'metrics': []
            INVALID_METRIC_QUERY  | 'metrics': [null]
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'grain': 'month; --'
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'order_by': ['(SELECT 1)']
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'limit': 0
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'filters': [{'op': 'is_null'}]
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'filters': [{'dimension': 'tier', 'op': 'in'}]
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'filters': [{'dimension': 'tier', 'op': 'in', 'values': [null]}]
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'filters': [{'metric': 'sales', 'op': 'gt', 'values': [1, 2]}]
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'time': {'from': '2024-01-01', 'before': '2024-01-01'}
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'time': {'before': '+999999999-01-01'}
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'compare': 'previous_year'
            INVALID_METRIC_QUERY  | 'metrics': ['sales'], 'compare': 'previous_period', 'time': {'from': '2024-01-01'}
            INVALID_METRIC_QUERY  | 'metrics': ['products'], 'grain': 'month'
            INVALID_METRIC_QUERY  | 'metrics': ['growth']
            INVALID_METRIC_QUERY  | 'metrics': ['growth'], 'grain': 'week'
            INVALID_METRIC_QUERY  | 'metrics': ['growth'], 'time': {'from': '2023-01-01', 'before': '2024-01-01'}
            INVALID_METRIC_QUERY  | 'metrics': ['opening_revenue']
            """)
    void refusesWithTheExactCodeAndCompilesNothing(ViolationCode code, String fields) {
        MetricQuery query = Source.query("{" + fields + "}");

        assertThat(METRICS.validate(ANYONE, query)).extracting(Violation::code).containsExactly(code);
        assertThatThrownBy(() -> METRICS.compile(ANYONE, query, Source.TODAY))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void offersTheNearNamesAndTheChoices() {
        Violation metric = only(ANYONE, "{'metrics': ['refnuds']}");
        Violation value = only(
                ANYONE, "{'metrics': ['sales'], 'filters': [{'dimension': 'tier', 'op': 'in', 'values': ['gold']}]}");
        Violation dimension = only(ANYONE, "{'metrics': ['net_revenue'], 'dimensions': ['product']}");

        assertThat(metric.didYouMean()).containsExactly("refunds");
        assertThat(value.didYouMean()).containsExactly("Gold");
        assertThat(dimension.available()).containsExactly("territory", "tier");
    }

    @Test
    void whatRestsOnSomethingHiddenIsNeverMentioned() {
        Violation metric = only(OUTSIDER, "{'metrics': ['refunds']}");
        Violation dimension = only(OUTSIDER, "{'metrics': ['sales'], 'dimensions': ['tier']}");

        assertThat(metric.code()).isEqualTo(ViolationCode.UNKNOWN_METRIC);
        assertThat(metric.available()).contains("revenue").doesNotContain("refunds", "net_revenue", "refunded_buyers");
        assertThat(dimension.code()).isEqualTo(ViolationCode.UNKNOWN_DIMENSION);
        assertThat(dimension.available()).contains("territory").doesNotContain("tier");
        assertThat(METRICS.offeredTo(OUTSIDER).metrics().values())
                .flatExtracting(Metric::dimensions)
                .contains("tag")
                .doesNotContain("tier");
    }

    @Test
    void aRoleThatRevealsAColumnMayCutByIt() {
        MetricQuery query = Source.query("{'metrics': ['revenue'], 'dimensions': ['email']}");

        assertThat(METRICS.validate(Source.access(SHOP, "gold_desk"), query)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void aValueThatOnlyTheDataCanConfirmStaysAParameter(Dialect dialect) {
        var filter = new MetricQuery.Filter("product", null, "in", List.of(INJECTION));
        var query = new MetricQuery(List.of("sales"), List.of(), null, List.of(filter), null, null, List.of(), null);
        CompiledQuery compiled = METRICS.compile(ANYONE, query, Source.TODAY);

        assertThat(compiled.sql().text()).doesNotContain("DROP");
        assertThat(compiled.valueFilters())
                .containsExactly(new Ruling.ValueFilter(new ColumnRef("product", "name"), List.of(INJECTION)));
        assertThat(Source.shop(dialect).ask("default", query).rows()).containsExactly(List.of(0L));
    }

    @Test
    void describesAMetric() {
        assertThat(METRICS.timed("products")).isFalse();
        assertThat(METRICS.timeColumns("net_revenue"))
                .map(ColumnRef::toString)
                .containsExactly("sale.sold_at", "refund.refunded_on");
        assertThat(METRICS.columns("paid_revenue"))
                .map(ColumnRef::column)
                .containsExactlyInAnyOrder("amount", "paid", "sold_at");
        assertThat(METRICS.warnings())
                .extracting(warning -> warning.keys().get(1))
                .contains("sales")
                .doesNotContain("revenue");
    }

    private static Violation only(Access access, String json) {
        List<Violation> violations = METRICS.validate(access, Source.query(json));
        assertThat(violations).hasSize(1);
        return violations.get(0);
    }
}
