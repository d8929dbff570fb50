package dev.candor.message;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CsvTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            =1+1      | '=1+1
            ＝1+1     | '＝1+1
            ~ @cmd~   | ' @cmd
            x;=1+1    | x;'=1+1
            x; -2;y   | x;' -2;y
            a-b;c=d   | a-b;c=d
            """)
    void noCellBecomesAFormulaWhateverTheSeparator(String value, String field) {
        assertThat(Csv.field(value)).isEqualTo(field);
    }

    @Test
    void aNegativeNumberStaysANumber() {
        assertThat(Csv.field(-3L)).isEqualTo("-3");
    }
}
