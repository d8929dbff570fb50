package dev.candor.contract;

import dev.candor.message.Caller;
import java.util.Optional;
import java.util.stream.Stream;

/** A contract as one caller may use it. */
public record Access(Contract contract, Role role, Caller caller) {

    /** The first role that the caller's claims match, else {@code default}, else nothing. */
    public static Optional<Access> of(Contract contract, Caller caller) {
        Stream<Role> matching = contract.roles().stream().filter(role -> role.matches(caller));
        Stream<Role> fallback =
                contract.roles().stream().filter(role -> role.name().equals(Role.DEFAULT_NAME));
        return Stream.concat(matching, fallback).findFirst().map(role -> new Access(contract, role, caller));
    }

    /** The view of a role that hides and reveals nothing, for work that no caller asked for. */
    public static Access unrestricted(Contract contract) {
        return new Access(contract, Role.DEFAULT, Caller.ANONYMOUS);
    }

    /** Whether the caller may know that the table exists. It may still be uncertified. */
    public boolean sees(Table table) {
        return !role.hiddenTables().contains(table.name());
    }

    /** Whether the caller may know that the column exists. It may still be withheld. */
    public boolean sees(ColumnRef column) {
        return !role.hiddenTables().contains(column.table())
                && !role.hiddenColumns().contains(column);
    }

    public boolean withholds(ColumnRef column) {
        return contract.column(column).sensitive() && !role.revealed().contains(column);
    }

    public boolean mayRead(ColumnRef column) {
        return sees(column)
                && !withholds(column)
                && contract.table(column.table()).certified();
    }
}
