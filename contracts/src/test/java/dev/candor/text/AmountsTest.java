package dev.candor.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2328.6    | USD     | $2,328.60
            -12.345   | EUR     | -€12.35
            0.986     | USD     | $0.99
            0.0004    | USD     | $0.0004
            0         | USD     | $0.00
            0.1256    | percent | 12.56%
            1500      | ms      | 1,500 ms
            3.0       |         | 3
            0.0012345 |         | 0.00123
            """)
    void showsTheUnitAndNeverRoundsToZero(BigDecimal number, String unit, String expected) {
        assertThat(Amounts.format(number, unit)).isEqualTo(expected);
    }
}
