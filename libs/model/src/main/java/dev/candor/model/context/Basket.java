package dev.candor.model.context;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The entries chosen so far for one briefing. Each is named by its position in the catalog. */
final class Basket {
    private final List<Entry> catalog;
    private final List<Entry> chosen = new ArrayList<>();
    private final BitSet held = new BitSet();
    private int tokens;

    Basket(List<Entry> catalog) {
        this.catalog = catalog;
    }

    /** Adds all or none. */
    boolean addIfWithin(int limit, int... positions) {
        int total = tokens;
        for (int position : positions) {
            total += held.get(position) ? 0 : catalog.get(position).tokens();
        }
        if (total > limit) {
            return false;
        }
        for (int position : positions) {
            if (!held.get(position)) {
                held.set(position);
                chosen.add(catalog.get(position));
            }
        }
        tokens = total;
        return true;
    }

    /** In the order in which they were added. */
    List<Entry> chosen() {
        return chosen;
    }
}
