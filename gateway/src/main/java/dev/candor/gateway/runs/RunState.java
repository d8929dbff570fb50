package dev.candor.gateway.runs;

import dev.candor.message.Answer;
import dev.candor.message.Json;

/** What a caller is told of their run. */
public sealed interface RunState {
    /** The state as it goes on the wire. */
    byte[] json();

    record Running(String runId) implements RunState {
        @Override
        public byte[] json() {
            return Json.bytes(this);
        }
    }

    /** An answer is kept in its wire form, whose size is known and which most callers want as it is. */
    final class Ended implements RunState {
        private final byte[] json;

        Ended(Answer answer) {
            json = Json.bytes(answer);
        }

        @Override
        public byte[] json() {
            return json;
        }

        public Answer answer() {
            return Json.read(json, Answer.class);
        }
    }
}
