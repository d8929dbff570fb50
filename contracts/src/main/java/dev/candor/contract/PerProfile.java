package dev.candor.contract;

import dev.candor.message.Profile;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Keeps what is derived from a contract and its profile, until either is replaced. */
public final class PerProfile<T> {
    private record Derived<T>(Optional<Profile> profile, T value) {}

    private final PerContract<AtomicReference<@Nullable Derived<T>>> slots =
            new PerContract<>(unused -> new AtomicReference<>());
    private final BiFunction<Contract, @Nullable Profile, T> derive;

    public PerProfile(BiFunction<Contract, @Nullable Profile, T> derive) {
        this.derive = derive;
    }

    /** Runs that arrive together wait for one derivation, since each may be costly. */
    public T get(Contract contract, Optional<Profile> profile) {
        AtomicReference<@Nullable Derived<T>> slot = slots.get(contract);
        synchronized (slot) {
            Derived<T> known = slot.get();
            if (known == null || !known.profile().map(Profile::takenAt).equals(profile.map(Profile::takenAt))) {
                known = new Derived<>(profile, derive.apply(contract, profile.orElse(null)));
                slot.set(known);
            }
            return known.value();
        }
    }
}
