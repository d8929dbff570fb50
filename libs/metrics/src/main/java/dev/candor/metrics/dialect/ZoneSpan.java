package dev.candor.metrics.dialect;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.List;

/** A time zone between two days, for an engine that has to be told each change of the clocks. */
public record ZoneSpan(ZoneId id, LocalDate first, LocalDate last) {
    ZoneOffset firstOffset() {
        return id.getRules().getOffset(start());
    }

    /** The changes of offset, latest first. */
    List<ZoneOffsetTransition> changes() {
        List<ZoneOffsetTransition> changes = new ArrayList<>();
        ZoneOffsetTransition change = id.getRules()
                .previousTransition(last.plusDays(2).atStartOfDay(id).toInstant());
        while (change != null && change.getInstant().isAfter(start())) {
            changes.add(change);
            change = id.getRules().previousTransition(change.getInstant());
        }
        return changes;
    }

    private Instant start() {
        return first.minusDays(1).atStartOfDay(id).toInstant();
    }
}
