package vantage.rules.handling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kie.api.definition.rule.Rule;
import vantage.rules.Rulebook;

class VetoesTest {
    private static final Set<String> DECIDED_BY = new HashSet<>();

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        assertThat(Rulebook.base("handling").getKiePackages())
                .flatMap(each -> each.getRules().stream().map(Rule::getName).toList())
                .containsExactlyInAnyOrderElementsOf(DECIDED_BY);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "none,          ''",
        "laser,         SHINE_A_LASER",
        "turning,       TURN_OVER",
        "laser turning, SHINE_A_LASER TURN_OVER",
        "handling,      CHECK_OUT PUT_ON_A_TURNTABLE TURN_OVER",
        "moving,        CHECK_OUT CHECK_OUT_AS_CONSERVATOR PUT_ON_A_TURNTABLE TURN_OVER",
        "words,         CHECK_OUT CAPTURE SHINE_A_LASER PUT_ON_A_TURNTABLE TURN_OVER"
    })
    void eachRestrictionForbidsJustTheseActs(String on, String forbidden) {
        Vetoes vetoes = Vetoes.under(new Restricted(
                on.contains("laser"),
                on.contains("turning"),
                on.contains("handling"),
                on.contains("moving"),
                on.contains("words")));
        vetoes.rulings().forEach(ruling -> DECIDED_BY.add(ruling.rule()));

        assertThat(Stream.of(Act.values())
                        .filter(act -> !vetoes.allow(act))
                        .map(Act::name)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(forbidden);
    }
}
