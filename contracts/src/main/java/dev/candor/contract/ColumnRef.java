package dev.candor.contract;

/** A column of a contract's table, with both names as the contract spells them. */
public record ColumnRef(String table, String column) {
    @Override
    public String toString() {
        return table + "." + column;
    }
}
