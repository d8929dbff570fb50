package dev.candor.model.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import dev.candor.contract.Access;
import dev.candor.contract.load.ContractLoader;
import dev.candor.message.Violation;
import dev.candor.message.ViolationCode;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrectionsTest {
    private static final Access ACCESS = Access.unrestricted(ContractLoader.parse("""
            name: clinic
            contract_version: '1'
            dialect: sqlite
            tables:
              visit:
                columns:
                  ward: {type: text, allowed: [Asthma]}
                  diagnosis: {type: text, allowed: [Asthma], prompt_values: false}
            """, "clinic.yaml"));

    @ParameterizedTest
    @CsvSource({
        "visit.ward, It never has 'Astma'., true",
        "visit.diagnosis, It never has 'Astma'., false",
        ", It could be Asthma or Croup., false"
    })
    void offersAColumnsValuesOnlyWhereAPromptMayHoldThem(String subject, String message, boolean offered) {
        var violation =
                new Violation(ViolationCode.UNKNOWN_VALUE, message, List.of("Asthma"), List.of(), subject, null);

        assertThat(Corrections.of(List.of(violation), ACCESS).contains("Asthma"))
                .isEqualTo(offered);
    }
}
