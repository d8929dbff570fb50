package dev.candor.stage.bus;

/** The place in the evidence topic of a run's latest entries. The sink waits for it before it records an outcome. */
public record EvidenceMark(int partition, long offset) {
    static EvidenceMark parse(String text) {
        int colon = text.indexOf(':');
        return new EvidenceMark(Integer.parseInt(text.substring(0, colon)), Long.parseLong(text.substring(colon + 1)));
    }

    @Override
    public String toString() {
        return partition + ":" + offset;
    }
}
