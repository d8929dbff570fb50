package dev.candor.stage.contracts;

import dev.candor.contract.Contract;
import dev.candor.message.Profile;
import dev.candor.message.Topic;
import dev.candor.stage.bus.Broadcasts;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** The latest profile of each contract, as the answerer published it. */
@Singleton
public final class Profiles {
    private final Map<String, Profile> byContract = new ConcurrentHashMap<>();
    private final CompletableFuture<Void> caughtUp;

    Profiles(Broadcasts broadcasts) {
        caughtUp = broadcasts.follow(
                Topic.PROFILES,
                Broadcasts.From.BEGINNING,
                Profile.class,
                profile -> byContract.put(profile.contract(), profile));
    }

    /** Blocks until the stored profiles have been read, so that a restart never changes how a question is understood. */
    public Optional<Profile> of(Contract contract) {
        caughtUp.join();
        return Optional.ofNullable(byContract.get(contract.name()));
    }
}
