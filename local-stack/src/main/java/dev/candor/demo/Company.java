package dev.candor.demo;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Signs up accounts day by day. Each has a seed of its own, so a later last day changes nothing that came before. */
final class Company {
    private static final LocalDate FOUNDED = LocalDate.of(2022, 1, 1);
    private static final long SEED = 20_220_101;
    private static final double FIRST_DAILY_SIGN_UP_CHANCE = 0.2;
    private static final double HIGHEST_DAILY_SIGN_UP_CHANCE = 0.7;
    private static final double DAILY_GROWTH = 0.0002;

    private static final Odds<String> COUNTRIES = new Odds<>(
            List.of("United States", "Brazil", "United Kingdom", "Germany", "Canada", "France", "Portugal", "Japan"),
            List.of(34, 16, 12, 11, 9, 8, 5, 5));
    private static final Odds<String> INDUSTRIES = new Odds<>(
            List.of("Software", "Retail", "Financial Services", "Healthcare", "Media & Entertainment", "Education"),
            List.of(30, 20, 16, 14, 11, 9));
    private static final Odds<Segment> SEGMENTS = new Odds<>(List.of(Segment.values()), List.of(60, 30, 10));

    private final Rows rows;
    private final LocalDate upTo;

    Company(Rows rows, LocalDate upTo) {
        this.rows = rows;
        this.upTo = upTo;
    }

    void write() throws SQLException {
        for (Plan plan : Plan.values()) {
            rows.add("plan", plan.id, plan.title, plan.seatPrice);
        }
        var random = new Random(SEED);
        double chance = FIRST_DAILY_SIGN_UP_CHANCE;
        int accounts = 0;
        for (LocalDate day = FOUNDED; !day.isAfter(upTo); day = day.plusDays(1)) {
            if (random.nextDouble() < chance) {
                signUp(++accounts, day, new Random(random.nextLong()));
            }
            chance = Math.min(HIGHEST_DAILY_SIGN_UP_CHANCE, chance + DAILY_GROWTH);
        }
    }

    private void signUp(int id, LocalDate day, Random random) throws SQLException {
        Segment segment = SEGMENTS.pick(random);
        String number = String.format(Locale.ROOT, "%04d", id);
        rows.add(
                "account",
                id,
                "Company " + number,
                COUNTRIES.pick(random),
                segment.title,
                INDUSTRIES.pick(random),
                day);
        // 555-0100 to 555-0199 are set aside for fiction.
        String phone = String.format(Locale.ROOT, "+1-202-555-01%02d", id % 100);
        rows.add("account_owner", id, id, "Owner " + number, "owner" + number + "@example.com", phone);
        new AccountHistory(rows, upTo, id, segment, random).write(day);
    }
}
