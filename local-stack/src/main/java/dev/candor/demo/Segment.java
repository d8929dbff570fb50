package dev.candor.demo;

/** A size of customer, and how customers of that size behave. */
enum Segment {
    SMALL_BUSINESS("Small Business", Plan.STARTER, 3, 0.025, 0.2),
    MID_MARKET("Mid-Market", Plan.TEAM, 15, 0.012, 0.45),
    ENTERPRISE("Enterprise", Plan.BUSINESS, 50, 0.005, 0.9);

    final String title;
    final Plan usualPlan;
    final int fewestSeats;
    final double monthlyChurn;
    final double monthlyTicketChance;

    Segment(String title, Plan usualPlan, int fewestSeats, double monthlyChurn, double monthlyTicketChance) {
        this.title = title;
        this.usualPlan = usualPlan;
        this.fewestSeats = fewestSeats;
        this.monthlyChurn = monthlyChurn;
        this.monthlyTicketChance = monthlyTicketChance;
    }
}
