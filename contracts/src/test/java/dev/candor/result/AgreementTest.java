package dev.candor.result;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.candor.message.Json;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AgreementTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [["a", 1], ["b", 2]]       | [[2, "b"], [1, "a"]]           | true
            [["a", 1], ["b", 2]]       | [["a", 2], ["b", 1]]           | false
            [["a"], ["b"]]             | [[7, "b"], [8, "a"]]           | true
            [["a"], ["a"], ["b"]]      | [["a"], ["b"], ["b"]]          | false
            [["a"]]                    | [["a"], ["a"]]                 | false
            [[2328.6]]                 | [[2328.599999999957]]          | true
            [[3]]                      | [[3.0]]                        | true
            [[12345678901234.56]]      | [[12345678901234.57]]          | false
            [[0.00000000000001]]       | [[0.00000000000002]]           | false
            [[null]]                   | [[0]]                          | false
            [[null]]                   | [["null"]]                     | false
            [["2024-01-01"]]           | [["2024-01-01T00:00:00"]]      | true
            [[1, 2, 1], [2, 1, 2]]     | [[1, 1, 2], [2, 2, 1]]         | true
            """)
    void comparesRowsAsABag(String left, String right, boolean agree) throws IOException {
        assertThat(holds(rows(left), anyOrder(rows(right)), false)).isEqualTo(agree);
        assertThat(holds(rows(right), anyOrder(rows(left)), false)).isEqualTo(agree);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [["gold"], ["silver"]]  | true  | true
            [["gold"], ["steel"]]   | true  | true
            [["steel"], ["gold"]]   | true  | false
            [["steel"], ["gold"]]   | false | true
            [["silver"], ["steel"]] | false | false
            [["gold"], ["tin"]]     | false | false
            """)
    void anyRowTiedAtTheCutWillDo(String given, boolean orderCounts, boolean agree) throws IOException {
        var topTwo =
                Ranking.bySortKeys(1, rows("[[\"gold\", 9], [\"silver\", 5], [\"steel\", 5], [\"tin\", 1]]"), 0, 2);

        assertThat(topTwo.cutsATie()).isTrue();
        assertThat(holds(rows(given), topTwo, orderCounts)).isEqualTo(agree);
    }

    private static boolean holds(List<List<Object>> rows, Ranking expected, boolean orderCounts) {
        return Agreement.holds(rows, rows.get(0).size(), expected, orderCounts);
    }

    private static Ranking anyOrder(List<List<Object>> rows) {
        return Ranking.inAnyOrder(rows.get(0).size(), rows);
    }

    private static List<List<Object>> rows(String json) throws IOException {
        return Json.MAPPER.readValue(json, new TypeReference<>() {});
    }
}
