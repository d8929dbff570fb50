package dev.candor.demo;

/** The price list, cheapest first. */
enum Plan {
    STARTER(1, "Starter", 12),
    TEAM(2, "Team", 24),
    BUSINESS(3, "Business", 39),
    ENTERPRISE(4, "Enterprise", 65);

    final int id;
    final String title;
    final int seatPrice;

    Plan(int id, String title, int seatPrice) {
        this.id = id;
        this.title = title;
        this.seatPrice = seatPrice;
    }

    Plan upgraded() {
        return switch (this) {
            case STARTER -> TEAM;
            case TEAM -> BUSINESS;
            case BUSINESS, ENTERPRISE -> ENTERPRISE;
        };
    }
}
