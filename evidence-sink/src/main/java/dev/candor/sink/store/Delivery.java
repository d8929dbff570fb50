package dev.candor.sink.store;

import dev.candor.message.DeadLetter;
import dev.candor.sink.chain.Fact;
import java.util.List;

/** What one Kafka record gives the sink to store. */
public sealed interface Delivery {
    List<Fact> facts();

    record Entries(@Override List<Fact> facts) implements Delivery {}

    /** An answer, as the JSON that was published, and the outcome that it amounts to. */
    @SuppressWarnings("ArrayRecordComponent") // The bytes go straight to the database, and are never compared.
    record Ending(Fact outcome, byte[] answer) implements Delivery {
        @Override
        public List<Fact> facts() {
            return List.of(outcome);
        }
    }

    record SetAside(DeadLetter letter) implements Delivery {
        @Override
        public List<Fact> facts() {
            return List.of();
        }
    }
}
