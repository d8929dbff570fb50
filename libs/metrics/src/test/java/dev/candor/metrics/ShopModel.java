package dev.candor.metrics;

import dev.candor.contract.Grain;
import dev.candor.metrics.ShopData.Customer;
import dev.candor.metrics.ShopData.Product;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The metrics of shop.yaml as docs/metrics.md defines them, in plain loops that share no code with the compiler. */
final class ShopModel {
    static final LocalDate TOMORROW = Source.TODAY.plusDays(1);

    record Days(LocalDate from, LocalDate before) {
        boolean hold(LocalDate day) {
            return day == null
                    ? from.equals(LocalDate.MIN) && before.equals(LocalDate.MAX)
                    : !day.isBefore(from) && day.isBefore(before);
        }
    }

    record Fact(LocalDate day, LocalDate end, Customer customer, Product product, BigDecimal amount, boolean counts) {
        List<String> values(String dimension) {
            List<String> values = switch (dimension) {
                case "tier" -> Stream.ofNullable(customer).map(Customer::tier).toList();
                case "territory" ->
                    Stream.ofNullable(customer).map(Customer::territory).toList();
                case "product" -> Stream.ofNullable(product).map(Product::name).toList();
                default -> product == null ? List.of() : product.tags();
            };
            return values.isEmpty() ? Collections.singletonList(null) : values;
        }
    }

    enum Reading {
        FLOW,
        YEAR_TO_DATE,
        ALL_TO_FIRST_DAY,
        THIRTY_DAYS,
        ACTIVE,
        LAST,
        LAST_PER_PRODUCT,
        CARRIED
    }

    enum Fold {
        SUM,
        BUYERS,
        MAX
    }

    record Leaf(List<Fact> facts, Reading reading, Fold fold) {
        LocalDate first() {
            return days().min(Comparator.naturalOrder()).orElseThrow();
        }

        LocalDate last() {
            return reading == Reading.ACTIVE
                    ? Source.TODAY
                    : days().max(Comparator.naturalOrder()).orElseThrow();
        }

        private Stream<LocalDate> days() {
            return facts.stream().map(Fact::day).filter(Objects::nonNull);
        }

        Days window(Days period) {
            LocalDate end = period.before();
            return switch (reading) {
                case FLOW, LAST, LAST_PER_PRODUCT -> period;
                case ACTIVE, CARRIED -> new Days(LocalDate.MIN, end);
                case ALL_TO_FIRST_DAY -> new Days(LocalDate.MIN, period.from().plusDays(1));
                case THIRTY_DAYS -> new Days(end.minusDays(30), end);
                case YEAR_TO_DATE -> new Days(start(Grain.YEAR, end.minusDays(1)), end);
            };
        }

        List<Fact> rows(Days period) {
            Days window = window(period);
            List<Fact> inside =
                    facts.stream().filter(fact -> window.hold(fact.day())).toList();
            return inside.stream()
                    .filter(fact -> fact.counts() && stands(fact, inside, window))
                    .toList();
        }

        private boolean stands(Fact fact, List<Fact> inside, Days window) {
            return switch (reading) {
                case ACTIVE -> fact.end() == null || !fact.end().isBefore(window.before());
                case LAST -> inside.stream().noneMatch(other -> other.day().isAfter(fact.day()));
                case LAST_PER_PRODUCT, CARRIED ->
                    inside.stream()
                            .noneMatch(other -> other.product().equals(fact.product())
                                    && other.day().isAfter(fact.day()));
                default -> true;
            };
        }

        BigDecimal value(List<Fact> rows, Days period) {
            if (rows.isEmpty()) {
                Days window = window(period);
                boolean inData =
                        window.before().isAfter(first()) && !window.from().isAfter(last());
                boolean snapshot = reading.compareTo(Reading.LAST) >= 0;
                return inData && !snapshot && fold != Fold.MAX ? BigDecimal.ZERO : null;
            }
            return switch (fold) {
                case SUM -> rows.stream().map(Fact::amount).reduce(BigDecimal.ZERO, BigDecimal::add);
                case MAX ->
                    rows.stream().map(Fact::amount).reduce(BigDecimal::max).orElseThrow();
                case BUYERS ->
                    BigDecimal.valueOf(rows.stream()
                            .map(Fact::customer)
                            .filter(Objects::nonNull)
                            .distinct()
                            .count());
            };
        }
    }

    /** One leaf, or two and the way to combine them. */
    record Model(List<Leaf> leaves, BiFunction<BigDecimal, BigDecimal, BigDecimal> combine, List<String> dimensions) {}

    static final Map<String, Model> METRICS = metrics();

    private ShopModel() {}

    static LocalDate start(Grain grain, LocalDate day) {
        LocalDate start = day;
        while (!starts(grain, start)) {
            start = start.minusDays(1);
        }
        return start;
    }

    static LocalDate next(Grain grain, LocalDate day) {
        LocalDate next = day.plusDays(1);
        while (!starts(grain, next)) {
            next = next.plusDays(1);
        }
        return next;
    }

    static BigDecimal divide(BigDecimal dividend, BigDecimal divisor) {
        return divisor.signum() == 0 ? null : dividend.divide(divisor, MathContext.DECIMAL128);
    }

    private static boolean starts(Grain grain, LocalDate day) {
        return switch (grain) {
            case DAY -> true;
            case WEEK -> day.getDayOfWeek() == DayOfWeek.SUNDAY;
            case MONTH -> day.getDayOfMonth() == 1;
            case QUARTER -> day.getDayOfMonth() == 1 && Set.of(2, 5, 8, 11).contains(day.getMonthValue());
            case YEAR -> day.getDayOfMonth() == 1 && day.getMonth() == Month.FEBRUARY;
        };
    }

    private static Map<String, Model> metrics() {
        List<String> ofCustomer = List.of("territory", "tier");
        List<String> ofProduct = List.of("product", "tag");
        List<String> ofSale = List.of("territory", "tier", "product", "tag");
        List<Fact> amounts = sales(ShopData.Sale::amount, sale -> true);
        Leaf revenue = new Leaf(amounts, Reading.FLOW, Fold.SUM);
        Leaf buyers = new Leaf(amounts, Reading.FLOW, Fold.BUYERS);
        Leaf units = new Leaf(sales(sale -> BigDecimal.valueOf(sale.quantity()), sale -> true), Reading.FLOW, Fold.SUM);
        Leaf refunds = new Leaf(refunds(), Reading.FLOW, Fold.SUM);
        Map<String, Model> metrics = new TreeMap<>();
        metrics.put("revenue", plain(revenue, ofSale));
        metrics.put("buyers", plain(buyers, ofSale));
        metrics.put("refunds", plain(refunds, ofCustomer));
        metrics.put(
                "paid_revenue",
                plain(new Leaf(sales(ShopData.Sale::amount, ShopData.Sale::paid), Reading.FLOW, Fold.SUM), ofSale));
        metrics.put("largest_sale", plain(new Leaf(amounts, Reading.FLOW, Fold.MAX), ofSale));
        metrics.put("net_revenue", new Model(List.of(revenue, refunds), BigDecimal::subtract, ofCustomer));
        metrics.put("units_per_buyer", new Model(List.of(units, buyers), ShopModel::divide, ofSale));
        metrics.put("revenue_to_date", plain(new Leaf(amounts, Reading.YEAR_TO_DATE, Fold.SUM), ofSale));
        metrics.put("opening_revenue", plain(new Leaf(amounts, Reading.ALL_TO_FIRST_DAY, Fold.SUM), ofSale));
        metrics.put("recent_buyers", plain(new Leaf(amounts, Reading.THIRTY_DAYS, Fold.BUYERS), ofSale));
        metrics.put("mrr", plain(new Leaf(subscriptions(), Reading.ACTIVE, Fold.SUM), ofCustomer));
        metrics.put("subscribers", plain(new Leaf(subscriptions(), Reading.ACTIVE, Fold.BUYERS), ofCustomer));
        metrics.put("stock", plain(new Leaf(counts(), Reading.CARRIED, Fold.SUM), ofProduct));
        metrics.put("counted_stock", plain(new Leaf(counts(), Reading.LAST_PER_PRODUCT, Fold.SUM), ofProduct));
        metrics.put("last_count", plain(new Leaf(counts(), Reading.LAST, Fold.SUM), ofProduct));
        return metrics;
    }

    private static Model plain(Leaf leaf, List<String> dimensions) {
        return new Model(List.of(leaf), null, dimensions);
    }

    private static List<Fact> sales(Function<ShopData.Sale, BigDecimal> amount, Predicate<ShopData.Sale> counts) {
        return ShopData.SALES.stream()
                .map(s -> new Fact(
                        s.at().toLocalDate(), null, s.customer(), s.product(), amount.apply(s), counts.test(s)))
                .toList();
    }

    private static List<Fact> refunds() {
        return ShopData.REFUNDS.stream()
                .map(r -> new Fact(r.day(), null, r.customer(), null, r.amount(), true))
                .toList();
    }

    private static List<Fact> subscriptions() {
        return ShopData.SUBSCRIPTIONS.stream()
                .map(s -> new Fact(
                        s.start().toLocalDate(),
                        s.end() == null ? null : s.end().toLocalDate(),
                        s.customer(),
                        null,
                        s.amount(),
                        true))
                .toList();
    }

    private static List<Fact> counts() {
        return ShopData.COUNTS.stream()
                .map(c -> new Fact(c.day(), null, null, c.product(), BigDecimal.valueOf(c.units()), true))
                .toList();
    }
}
