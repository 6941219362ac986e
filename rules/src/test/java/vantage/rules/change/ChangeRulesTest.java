package vantage.rules.change;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.kie.api.definition.rule.Rule;
import vantage.rules.Acceptance;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

class ChangeRulesTest {
    @Test
    void eachRuleDecidesJustPastItsLimit() {
        List<Ruling<Acceptance>> rulings = Stream.of(
                        new Overlay(0.5, 0.005), new Overlay(0.49, 0.005), new Overlay(0.5, 0.0051))
                .map(ChangeRules.STANDARD::judge)
                .toList();

        assertThat(rulings)
                .extracting(Ruling::value)
                .containsExactly(Acceptance.ACCEPTED, Acceptance.DOUBTFUL, Acceptance.DOUBTFUL);
        assertThat(Rulebook.base("change").getKiePackages().stream().flatMap(each -> each.getRules().stream()))
                .extracting(Rule::getName)
                .containsExactlyInAnyOrderElementsOf(
                        rulings.stream().map(Ruling::rule).toList());
    }
}
