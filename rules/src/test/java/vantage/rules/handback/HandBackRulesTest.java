package vantage.rules.handback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kie.api.definition.rule.Rule;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

class HandBackRulesTest {
    private static final Set<String> DECIDED_BY = new HashSet<>();

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        assertThat(Rulebook.base("handback").getKiePackages())
                .flatMap(each -> each.getRules().stream().map(Rule::getName).toList())
                .containsExactlyInAnyOrderElementsOf(DECIDED_BY);
    }

    @ParameterizedTest
    @CsvSource({
        "0.9,  0.3,   FITS,         at 90%",
        "0.89, 1,     FITS_IN_PART, only 89%",
        "0.6,  1,     FITS_IN_PART, only 60%",
        "0.59, 1.75,  REFUSED,      turning",
        "0.59, 1.76,  REFUSED,      2 times larger",
        "0,    0.001, REFUSED,      1000 times smaller"
    })
    void aResultIsJudgedByItsAgreementAndARefusalNamesTheCause(
            double agreement, double size, Finding expected, String words) {
        Ruling<Finding> ruling = HandBackRules.STANDARD.judge(new Likeness(agreement, size));
        DECIDED_BY.add(ruling.rule());
        assertThat(ruling.value()).isEqualTo(expected);
        assertThat(ruling.reason()).contains(words);
    }
}
