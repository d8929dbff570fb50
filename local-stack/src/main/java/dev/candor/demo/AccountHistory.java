package dev.candor.demo;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** One account's subscriptions, invoices, tickets and usage, month by month. No draw depends on the last day. */
final class AccountHistory {
    /** A row's id is its account's times this, plus its month, so that ids stay put as history grows. */
    private static final long IDS_PER_ACCOUNT = 10_000;

    private static final int DAYS_TO_PAY = 30;
    private static final double NEVER_PAID = 0.012;
    private static final double MONTHLY_CHANGE = 0.05;
    private static final double ON_A_HIGHER_PLAN = 0.3;
    private static final double RATED = 0.6;
    private static final double LOADED_TWICE = 0.1;

    private static final Odds<String> PRIORITIES =
            new Odds<>(List.of("low", "normal", "high", "urgent"), List.of(25, 50, 18, 7));
    private static final Odds<String> CHANNELS = new Odds<>(List.of("chat", "email", "phone"), List.of(45, 40, 15));
    private static final Odds<Integer> SCORES = new Odds<>(List.of(1, 2, 3, 4, 5), List.of(3, 5, 12, 33, 47));

    private record Subscription(long id, Plan plan, int seats, LocalDate start) {
        int monthlyAmount() {
            return seats * plan.seatPrice;
        }
    }

    private final Rows rows;
    private final LocalDate upTo;
    private final int account;
    private final Segment segment;
    private final Random random;

    AccountHistory(Rows rows, LocalDate upTo, int account, Segment segment, Random random) {
        this.rows = rows;
        this.upTo = upTo;
        this.account = account;
        this.segment = segment;
        this.random = random;
    }

    void write(LocalDate signedUp) throws SQLException {
        int seats = segment.fewestSeats + random.nextInt(2 * segment.fewestSeats);
        var running = new Subscription(id(0), sometimesUpgraded(segment.usualPlan), seats, signedUp);
        for (int month = 0; happened(signedUp.plusMonths(month)); month++) {
            LocalDate day = signedUp.plusMonths(month);
            if (month > 0 && happens(segment.monthlyChurn)) {
                add(running, day, "cancelled");
                return;
            }
            if (month > 0 && happens(MONTHLY_CHANGE)) {
                add(running, day, "changed");
                running = changed(running, id(month), day);
            }
            invoice(id(month), running, day);
            if (happens(segment.monthlyTicketChance)) {
                ticket(id(month), day.plusDays(random.nextInt(28)));
            }
            usage(running, day);
        }
        add(running, null, null);
    }

    private Subscription changed(Subscription before, long id, LocalDate day) {
        int step = 1 + random.nextInt(segment.fewestSeats);
        boolean shrinks = happens(0.2) && before.seats() > step;
        return new Subscription(id, sometimesUpgraded(before.plan()), before.seats() + (shrinks ? -step : step), day);
    }

    private void add(Subscription held, @Nullable LocalDate end, @Nullable String reason) throws SQLException {
        int plan = held.plan().id;
        rows.add(
                "subscription",
                held.id(),
                account,
                plan,
                held.seats(),
                held.monthlyAmount(),
                held.start(),
                end,
                reason);
    }

    private void invoice(long id, Subscription billed, LocalDate issued) throws SQLException {
        LocalDate paidOn = issued.plusDays(random.nextInt(DAYS_TO_PAY + 10));
        boolean paid = !happens(NEVER_PAID) && happened(paidOn);
        String unpaid = happened(issued.plusDays(DAYS_TO_PAY + 1)) ? "overdue" : "open";
        rows.add(
                "invoice",
                id,
                billed.id(),
                issued,
                billed.monthlyAmount(),
                paid ? "paid" : unpaid,
                paid ? paidOn : null);
    }

    private void ticket(long id, LocalDate opened) throws SQLException {
        String priority = PRIORITIES.pick(random);
        String channel = CHANNELS.pick(random);
        LocalDate resolvedOn = opened.plusDays(random.nextInt(6));
        Integer score = happens(RATED) ? SCORES.pick(random) : null;
        if (happened(resolvedOn)) {
            rows.add("support_ticket", id, account, opened, priority, channel, resolvedOn, score);
        } else if (happened(opened)) {
            rows.add("support_ticket", id, account, opened, priority, channel, null, null);
        }
    }

    private void usage(Subscription running, LocalDate day) throws SQLException {
        int logins = running.seats() * (5 + random.nextInt(15));
        int apiCalls = logins * random.nextInt(40);
        for (int loads = happens(LOADED_TWICE) ? 2 : 1; loads > 0; loads--) {
            rows.add("stg_product_usage", account, day, logins, apiCalls);
        }
    }

    private Plan sometimesUpgraded(Plan plan) {
        return happens(ON_A_HIGHER_PLAN) ? plan.upgraded() : plan;
    }

    private long id(int month) {
        return account * IDS_PER_ACCOUNT + month;
    }

    private boolean happens(double chance) {
        return random.nextDouble() < chance;
    }

    private boolean happened(LocalDate day) {
        return !day.isAfter(upTo);
    }
}
