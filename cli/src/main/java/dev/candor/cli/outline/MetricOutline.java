package dev.candor.cli.outline;

import dev.candor.contract.ColumnRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A metric of an {@link Outline}. Texts are empty where nothing is known. */
public final class MetricOutline {
    public String label = "";
    public List<String> synonyms = List.of();
    public String whenToUse = "";
    public String whenNotToUse = "";
    public String owner = "";
    public String unit = "";
    public String table = "";
    public String expr = "";
    public String filter = "";
    public @Nullable ColumnRef time;
    public List<ColumnRef> via = List.of();
    public List<String> dimensions = List.of();
    /** The keys of a snapshot, which may be none; absent for any other metric. */
    public @Nullable List<String> snapshotPer;

    public String cumulative = "";
    public boolean atStart;
    public List<String> lineage = List.of();
}
