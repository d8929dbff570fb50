package dev.candor.model.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Refusal;
import dev.candor.message.Refusal.Reason;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelRefusalsTest {
    private final ModelRefusals refusals = new ModelRefusals(Clinic.ACCESS);

    @ParameterizedTest
    @CsvSource({
        "INSUFFICIENT_CONTEXT, PATIENT.PHONE, PII",
        "OUT_OF_SCOPE, phone, PII",
        "AMBIGUOUS, raw_scans, UNCERTIFIED",
        "PII, raw_scans.taken, UNCERTIFIED",
        "PII, ward, UNVERIFIED",
        "INSUFFICIENT_CONTEXT, patient.grudge, INSUFFICIENT_CONTEXT"
    })
    void theContractDecidesTheReason(Reason claimed, String missing, Reason reason) {
        assertThat(refusals.word(claimed, List.of(missing), List.of()).reason()).isEqualTo(reason);
    }

    @Test
    void suggestsATableThatIsNamedAfterWhatTheModelMissed() {
        Refusal refusal = refusals.word(Reason.INSUFFICIENT_CONTEXT, List.of("Visit", "scans"), List.of());

        assertThat(refusal.didYouMean()).containsExactly("visit");
        assertThat(refusal.message()).doesNotContain("not in the contract");
    }

    @Test
    void doesNotSayThatTheContractLacksAColumnThatItHas() {
        Refusal refusal = refusals.word(Reason.INSUFFICIENT_CONTEXT, List.of("ward", "cost"), List.of("A stray one"));

        assertThat(refusal.message()).isEqualTo("\"cost\" is not in the contract.");
        assertThat(refusal.readings()).isEmpty();
    }
}
