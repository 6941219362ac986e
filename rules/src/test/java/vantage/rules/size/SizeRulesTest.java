package vantage.rules.size;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kie.api.definition.rule.Rule;
import vantage.rules.Acceptance;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

class SizeRulesTest {
    private static final Set<String> DECIDED_BY = new HashSet<>();

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        assertThat(Rulebook.base("size").getKiePackages().stream().flatMap(each -> each.getRules().stream()))
                .extracting(Rule::getName)
                .containsExactlyInAnyOrderElementsOf(DECIDED_BY);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "as catalogued,                 120,  200, false, ACCEPTED, says 20 cm.",
        "half as long again,            120,  300, false, ACCEPTED, says 20 cm.",
        "longer still,                  120,  301, false, DOUBTFUL, of this object",
        "a bowl listed by its height,   900,  210, false, ACCEPTED, a shorter side",
        "a dish ten times too large,    2000, 200, false, DOUBTFUL, of this object",
        "metres taken as millimetres,   0.12, 0.2, false, DOUBTFUL, were in metres.",
        "inches taken as millimetres,   4,    8,   true,  DOUBTFUL, were in inches.",
        "a part,                        40,   60,  true,  ACCEPTED, only a part",
        "the same as a whole,           40,   60,  false, DOUBTFUL, of this object"
    })
    void aModelIsHeldToACatalogued200Millimetres(
            String name, double width, double height, boolean partial, Acceptance expected, String words) {
        var size = new Size(
                List.of(width, height, width),
                200,
                partial,
                Map.of("centimetres", 10.0, "inches", 25.4, "metres", 1000.0));

        Ruling<Acceptance> ruling = SizeRules.STANDARD.judge(size);

        DECIDED_BY.add(ruling.rule());
        assertThat(ruling.value()).isEqualTo(expected);
        assertThat(ruling.reason()).contains(words);
    }
}
