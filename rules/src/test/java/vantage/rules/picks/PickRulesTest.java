package vantage.rules.picks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kie.api.definition.rule.Rule;
import vantage.rules.Acceptance;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

class PickRulesTest {
    private static final Set<String> DECIDED_BY = new HashSet<>();

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        assertThat(Rulebook.base("picks").getKiePackages().stream().flatMap(each -> each.getRules().stream()))
                .extracting(Rule::getName)
                .containsExactlyInAnyOrderElementsOf(DECIDED_BY);
    }

    @ParameterizedTest
    @CsvSource({
        "0.03,  0.08,  ACCEPTED, lie alike",
        "0.029, 0.5,   DOUBTFUL, nearly in a line",
        "0.03,  0.081, DOUBTFUL, same spot",
        "0.5,   NaN,   DOUBTFUL, same spot"
    })
    void picksMustBeWideAndFit(double breadth, double miss, Acceptance expected, String words) {
        Ruling<Acceptance> ruling = PickRules.STANDARD.judge(new Triangle(breadth, miss));
        DECIDED_BY.add(ruling.rule());

        assertThat(ruling.value()).isEqualTo(expected);
        assertThat(ruling.reason()).contains(words);
    }
}
