package vantage.rules.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.kie.api.definition.rule.Rule;
import vantage.rules.Acceptance;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

class PhotoRulesTest {
    private static final Set<String> DECIDED_BY = new HashSet<>();

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        assertThat(Rulebook.base("photo").getKiePackages())
                .flatMap(each -> each.getRules().stream().map(Rule::getName).toList())
                .containsExactlyInAnyOrderElementsOf(DECIDED_BY);
    }

    static Stream<Arguments> limits() {
        return Stream.of(
                arguments(new Evidence.Viewpoint(0.85, false), new Evidence.Viewpoint(0.86, false), "focus stack"),
                arguments(new Evidence.Viewpoint(0.1, true), new Evidence.Viewpoint(0.09, true), "photogrammetry"),
                arguments(new Evidence.Solving(1.5), new Evidence.Solving(1.6), "1.6 pixels"),
                arguments(new Evidence.End(0.03), new Evidence.End(0.031), "does not lie on measured surface"),
                arguments(new Evidence.Scaling(true, 0.02), new Evidence.Scaling(true, 0.03), "3%"),
                arguments(new Evidence.Scaling(true, 0), new Evidence.Scaling(false, 0), "unscaled"),
                arguments(new Evidence.Shading(0.12, 8), new Evidence.Shading(0.13, 9), ".lp file"),
                arguments(new Evidence.Shading(0.12, 8), new Evidence.Shading(0.12, 9), "mirrored"),
                arguments(new Evidence.Focus(0.1, false), new Evidence.Focus(0.11, true), "first or last"),
                arguments(new Evidence.Focus(0.1, false), new Evidence.Focus(0.1, true), "focusOrder"),
                arguments(new Evidence.Picking(0.01), new Evidence.Picking(0.011), "same spot"),
                arguments(new Evidence.Card(6), new Evidence.Card(6.1), "corners"),
                arguments(new Evidence.Painting(0.25, 0.5), new Evidence.Painting(0.26, 0.5), "26%"),
                arguments(new Evidence.Painting(0, 1), new Evidence.Painting(0.5, 0.49), "frame"));
    }

    @ParameterizedTest
    @MethodSource("limits")
    void evidenceAtItsLimitPassesAndBeyondItNamesTheCause(Evidence atLimit, Evidence beyond, String cause) {
        Ruling<Acceptance> passed = PhotoRules.STANDARD.judge(atLimit);
        Ruling<Acceptance> doubted = PhotoRules.STANDARD.judge(beyond);
        DECIDED_BY.addAll(List.of(passed.rule(), doubted.rule()));

        assertThat(passed.value()).isEqualTo(Acceptance.ACCEPTED);
        assertThat(doubted.value()).isEqualTo(Acceptance.DOUBTFUL);
        assertThat(doubted.reason()).contains(cause);
    }
}
