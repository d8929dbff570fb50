package dev.candor.metrics.definition;

import dev.candor.contract.Grain;
import dev.candor.text.Words;
import org.jspecify.annotations.Nullable;

/** A step back in time. */
public record Shift(int count, Grain unit) {
    private static final int WEEKS_IN_A_YEAR = 52;

    /** Whether its length in days is always the same. */
    public boolean fixed() {
        return unit == Grain.DAY || unit == Grain.WEEK;
    }

    /** This step as a series of that grain takes it: weeks go back 52 at a time, so that weekdays line up. */
    public Shift at(@Nullable Grain grain) {
        return grain == Grain.WEEK && unit == Grain.YEAR ? new Shift(count * WEEKS_IN_A_YEAR, Grain.WEEK) : this;
    }

    /** Whether it leads from any period of that grain to another. */
    public boolean fits(Grain grain) {
        var period = new Shift(1, grain);
        return grain == Grain.DAY || (fixed() == period.fixed() && length() % period.length() == 0);
    }

    /** In days when it is {@link #fixed}, else in months. */
    public int length() {
        return count
                * switch (unit) {
                    case DAY, MONTH -> 1;
                    case WEEK -> 7;
                    case QUARTER -> 3;
                    case YEAR -> 12;
                };
    }

    public <D> D back(DayArithmetic<D> days, D day) {
        return days.plus(unit, day, -count);
    }

    @Override
    public String toString() {
        return count + " " + Words.of(unit) + (count == 1 ? "" : "s");
    }
}
