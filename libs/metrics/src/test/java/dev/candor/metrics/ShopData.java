package dev.candor.metrics;

import dev.candor.contract.Dialect;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded rows for shop.yaml, with NULL keys, repeated bridge pairs, an empty month, and sales close to midnight. */
final class ShopData {
    static final ZoneId ZONE = ZoneId.of("America/New_York");
    private static final LocalDate FIRST_DAY = LocalDate.of(2023, 1, 10);
    private static final Random RANDOM = new Random(7);

    record Customer(int id, String country, Integer territoryCode, String tier) {
        String territory() {
            return territoryCode == null ? null : country + territoryCode;
        }
    }

    record Product(int id, String name, List<String> tags) {}

    record Sale(Customer customer, Product product, ZonedDateTime at, BigDecimal amount, int quantity, boolean paid) {}

    record Refund(Customer customer, LocalDate day, BigDecimal amount) {}

    record Subscription(Customer customer, LocalDateTime start, LocalDateTime end, BigDecimal amount) {}

    record StockCount(Product product, LocalDate day, int units) {}

    static final List<Customer> CUSTOMERS = IntStream.rangeClosed(1, 24)
            .mapToObj(id -> new Customer(id, pick("br", "us"), pick(1, 1, 2, null), pick("Gold", "Silver", null)))
            .toList();
    static final List<Product> PRODUCTS = List.of(
            new Product(1, "lamp", List.of("gift", "home", "home")),
            new Product(2, "mug", List.of("gift")),
            new Product(3, "rug", List.of("home", "sale")),
            new Product(4, "saw", List.of()),
            new Product(5, "vase", List.of("gift", "home", "sale")));
    static final List<Sale> SALES = sales();
    static final List<Refund> REFUNDS = IntStream.range(0, 40)
            .mapToObj(i -> new Refund(customer(), i == 0 ? null : day(400).plusDays(90), amount()))
            .toList();
    static final List<Subscription> SUBSCRIPTIONS =
            Stream.generate(ShopData::subscription).limit(50).toList();
    static final List<StockCount> COUNTS = Stream.generate(() -> new StockCount(
                    PRODUCTS.get(RANDOM.nextInt(5)), FIRST_DAY.plusWeeks(RANDOM.nextInt(80)), RANDOM.nextInt(90)))
            .limit(90)
            .toList();

    private ShopData() {}

    static String script(Dialect dialect) {
        var sql = new StringBuilder("""
                CREATE TABLE territory (country TEXT, code INTEGER, name TEXT);
                CREATE TABLE customer (id INTEGER, country TEXT, territory_code INTEGER, tier TEXT, email TEXT);
                CREATE TABLE product (id INTEGER, name TEXT);
                CREATE TABLE product_tag (product_id INTEGER, tag TEXT);
                CREATE TABLE sale (id INTEGER, customer_id INTEGER, product_id INTEGER, sold_at TIMESTAMPTZ,
                                   local_day TEXT, amount DECIMAL(10, 2), quantity INTEGER, paid BOOLEAN);
                CREATE TABLE refund (id INTEGER, customer_id INTEGER, refunded_on DATE, amount DECIMAL(10, 2));
                CREATE TABLE subscription (id INTEGER, customer_id INTEGER, started_at TIMESTAMP, ended_at TIMESTAMP,
                                           amount DECIMAL(10, 2));
                CREATE TABLE stock_count (id INTEGER, product_id INTEGER, counted_on DATE, units INTEGER);
                INSERT INTO territory VALUES ('br', 1, 'br1'), ('br', 2, 'br2'), ('us', 1, 'us1'), ('us', 2, 'us2');
                """);
        insert(
                sql,
                "customer",
                CUSTOMERS,
                (id, c) -> row(id, c.country(), c.territoryCode(), c.tier(), id + "@x.test"));
        insert(sql, "product", PRODUCTS, (id, p) -> row(id, p.name()));
        PRODUCTS.forEach(p -> insert(sql, "product_tag", p.tags(), (unused, tag) -> row(p.id(), tag)));
        insert(
                sql,
                "sale",
                SALES,
                (id, s) -> row(
                        id,
                        s.customer(),
                        s.product(),
                        instant(dialect, id, s.at()),
                        s.at().toLocalDate(),
                        s.amount(),
                        s.quantity(),
                        s.paid()));
        insert(sql, "refund", REFUNDS, (id, r) -> row(id, r.customer(), r.day(), r.amount()));
        insert(
                sql,
                "subscription",
                SUBSCRIPTIONS,
                (id, s) -> row(id, s.customer(), wallClock(id, s.start()), wallClock(id, s.end()), s.amount()));
        insert(sql, "stock_count", COUNTS, (id, c) -> row(id, c.product(), c.day(), c.units()));
        return sql.toString();
    }

    /** SQLite gets each form in which applications store an instant there. */
    private static Object instant(Dialect dialect, int id, ZonedDateTime at) {
        return switch (dialect == Dialect.SQLITE ? id % 4 : 0) {
            case 0 -> DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(at);
            case 1 -> at.toInstant().toString();
            case 2 -> at.toInstant().toString().replace('T', ' ').replace("Z", "");
            default -> at.toEpochSecond();
        };
    }

    private static String wallClock(int id, LocalDateTime time) {
        if (time == null) {
            return null;
        }
        String iso = DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
        return id % 2 == 0 ? iso : iso.replace("T00:00:00", "").replace('T', ' ');
    }

    private static <T> void insert(StringBuilder sql, String table, List<T> items, BiFunction<Integer, T, String> row) {
        for (int i = 0; i < items.size(); i++) {
            sql.append(i == 0 ? "INSERT INTO " + table + " VALUES " : ", ").append(row.apply(i + 1, items.get(i)));
        }
        sql.append(items.isEmpty() ? "" : ";\n");
    }

    private static String row(Object... cells) {
        return Stream.of(cells).map(ShopData::literal).collect(Collectors.joining(", ", "(", ")"));
    }

    private static String literal(Object cell) {
        if (cell instanceof Customer customer) {
            return literal(customer.id());
        }
        if (cell instanceof Product product) {
            return literal(product.id());
        }
        return cell instanceof String || cell instanceof LocalDate ? "'" + cell + "'" : String.valueOf(cell);
    }

    private static List<Sale> sales() {
        Stream<LocalDate> anyDays = Stream.generate(() -> day(630))
                .filter(day -> !day.toString().startsWith("2023-07"))
                .limit(260);
        Stream<ZonedDateTime> anyTimes =
                anyDays.map(day -> day.atTime(pick(0, 12, 20, 23), 30).atZone(ZONE));
        Stream<ZonedDateTime> atMidnight = Stream.of(
                        "2023-03-12", "2023-11-05", "2023-11-06", "2024-03-10", "2024-03-11")
                .map(day -> LocalDate.parse(day).atStartOfDay(ZONE))
                .flatMap(midnight -> Stream.of(midnight, midnight.minusNanos(1_000_000)));
        return Stream.concat(anyTimes, atMidnight)
                .map(at -> new Sale(customer(), product(), at, amount(), 1 + RANDOM.nextInt(4), RANDOM.nextInt(4) > 0))
                .toList();
    }

    private static Subscription subscription() {
        LocalDateTime start = day(680).atTime(pick(0, 23), 0);
        LocalDateTime end = start.plusMonths(1 + RANDOM.nextInt(9)).withDayOfMonth(pick(1, 1, 15));
        return new Subscription(customer(), start, pick(end, end, null), amount());
    }

    private static Customer customer() {
        return RANDOM.nextInt(10) == 0 ? null : CUSTOMERS.get(RANDOM.nextInt(CUSTOMERS.size()));
    }

    private static Product product() {
        return RANDOM.nextInt(20) == 0 ? null : PRODUCTS.get(RANDOM.nextInt(PRODUCTS.size()));
    }

    private static LocalDate day(int days) {
        return FIRST_DAY.plusDays(RANDOM.nextInt(days));
    }

    private static BigDecimal amount() {
        return BigDecimal.valueOf(pick(10, 20, 99, 199, 1010, 4999), 2);
    }

    @SafeVarargs
    private static <T> T pick(T... choices) {
        return choices[RANDOM.nextInt(choices.length)];
    }
}
