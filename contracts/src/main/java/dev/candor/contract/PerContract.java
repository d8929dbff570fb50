package dev.candor.contract;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Keeps what is costly to derive from a contract, for as long as that version is in force. */
public final class PerContract<T> {
    private record Derived<T>(Contract contract, T value) {}

    private final Map<String, Derived<T>> byName = new ConcurrentHashMap<>();
    private final Function<Contract, T> derive;

    public PerContract(Function<Contract, T> derive) {
        this.derive = derive;
    }

    @SuppressWarnings("ReferenceEquality") // A reload makes a new object, and comparing contents would be slow.
    public T get(Contract contract) {
        Derived<T> known = byName.get(contract.name());
        if (known == null || known.contract() != contract) {
            known = new Derived<>(contract, derive.apply(contract));
            byName.put(contract.name(), known);
        }
        return known.value();
    }
}
