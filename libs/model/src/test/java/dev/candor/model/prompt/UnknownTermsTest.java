package dev.candor.model.prompt;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnknownTermsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            What is our NPS?                | NPS
            NPS                             | NPS
            Average CSAT and NPS in the USA | NPS
            Lowest MPG, NOT counting vans   |
            Flights from LIS                |
            HOW MANY CARS ARE THERE         |
            """)
    void findsAcronymsThatTheBriefingLacks(String question, String unknown) {
        assertThat(UnknownTerms.in(question, "csat_score integer, CityMPG real ['LIS']"))
                .isEqualTo(unknown == null ? List.of() : List.of(unknown));
    }
}
