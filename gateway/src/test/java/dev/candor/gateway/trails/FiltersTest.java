package dev.candor.gateway.trails;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.candor.gateway.Clinic;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FiltersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            colum=visit.fee              | Did you mean `column`?
            status=refused&status=failed | `status` takes one value
            caller=cleo                  | `key:NAME`
            column=fee                   | `visit.fee`
            column=visit.fees            | `visit.fee`
            """)
    void aMistakeIsNotTakenForASearchThatFoundNothing(String query, String help) {
        assertThatThrownBy(() -> findNothing(query)).hasMessageContaining(help);
    }

    @ParameterizedTest
    @ValueSource(strings = {"column=Visit.Fee&column=payroll", "caller=user:cleo&column=", "caller=anonymous"})
    void aSoundSearchMayFindNothing(String query) {
        assertThat(findNothing(query).conditions()).isEqualTo(conditions(query));
    }

    @Test
    void gapsRefuseAFilterThatTheyWouldIgnore() {
        assertThatThrownBy(() -> Filters.ofGaps(conditions("before=2026-01-01")))
                .hasMessage("Unknown parameter `before`. Use `contract` or `from`.");
    }

    private static Filters findNothing(String query) {
        Filters filters = Filters.ofRuns(conditions(query));
        filters.requireKnownColumns(List.of(Clinic.CONTRACT));
        return filters;
    }

    private static List<Map.Entry<String, String>> conditions(String query) {
        return Pattern.compile("&")
                .splitAsStream(query)
                .map(pair -> pair.split("=", 2))
                .map(pair -> Map.entry(pair[0], pair[1]))
                .toList();
    }
}
