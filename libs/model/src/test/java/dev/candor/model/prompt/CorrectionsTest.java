package dev.candor.model.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrectionsTest {
    private final Corrections corrections = new Corrections(Clinic.ACCESS);

    @ParameterizedTest
    @CsvSource({
        "visit.ward, It never has 'Astma'., true",
        "visit.diagnosis, It never has 'Astma'., false",
        ", It could be Asthma or Croup., false"
    })
    void offersAColumnsValuesOnlyWhereAPromptMayHoldThem(String subject, String message, boolean offered) {
        var violation =
                new Violation(ViolationCode.UNKNOWN_VALUE, message, List.of("Asthma"), List.of(), subject, null);

        assertThat(corrections.of(List.of(violation)).contains("Asthma")).isEqualTo(offered);
    }

    @ParameterizedTest
    @CsvSource({"visit.town, true", "visit.cost, false", "visit.phone, false", "visit.grudge, false", "taken, false"})
    void saysWhichTableHasAColumnOnlyIfItMayBeRead(String subject, boolean elsewhere) {
        List<Violation> violations = List.of(
                new Violation(ViolationCode.UNKNOWN_COLUMN, "It is not there.", List.of(), List.of(), subject, null));

        assertThat(corrections.of(violations).contains("Other tables have it")).isEqualTo(elsewhere);
        assertThat(corrections.wantsWhatIsMissing(violations)).isEqualTo(!elsewhere);
    }

    @Test
    void aSlipOfSyntaxIsNoReasonToGiveUp() {
        assertThat(corrections.wantsWhatIsMissing(List.of(Violation.of(ViolationCode.SYNTAX, "Unexpected FROM."))))
                .isFalse();
    }
}
