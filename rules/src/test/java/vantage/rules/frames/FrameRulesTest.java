package vantage.rules.frames;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kie.api.definition.rule.Rule;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

class FrameRulesTest {
    private static final FrameRules RULES = FrameRules.STANDARD;
    private static final Set<String> DECIDED_BY = new HashSet<>();

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        assertThat(Rulebook.base("frames").getKiePackages().stream().flatMap(each -> each.getRules().stream()))
                .extracting(Rule::getName)
                .containsExactlyInAnyOrderElementsOf(DECIDED_BY);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "stated and not contradicted, true,  0,    0.08,  0,    0,     0,    true,  came with a pose",
        "stated but contradicted,     true,  0.9,  0.081, 0.5,  0,     0,    false, another frame saw none",
        "barely touching,             false, 0.29, 0,     0.5,  0,     0,    false, smaller steps",
        "settled by the table,        false, 0.3,  0,     0.15, 0,     0,    true,  rule out",
        "settled by a handle,         false, 0.9,  0,     0,    0.025, 0,    true,  rule out",
        "settled by the shape,        false, 0.9,  0,     0,    0,     0.35, true,  rule out",
        "nearly settled by each,      false, 0.9,  0,     0.14, 0.024, 0.34, false, turned another way"
    })
    void aFrameIsPlacedOnlyIfNoRivalIsLeft(
            String name,
            boolean stated,
            double overlap,
            double conflict,
            double marksLost,
            double conflictAdded,
            double overlapLost,
            boolean placed,
            String words) {
        var rivals = List.of(new Elsewhere(1, 1, 1), new Elsewhere(marksLost, conflictAdded, overlapLost));

        check(RULES.isPlaced(new Sighting(stated, overlap, conflict), rivals), placed, words);
    }

    @ParameterizedTest
    @CsvSource({
        "23, 0,      true,  few others",
        "24, 0.0049, false, would add 0.49%",
        "47, 0.005,  true,  few others",
        "48, 0.1,    false, would add 10%"
    })
    void viewsAreChosenWhileTheyAddEnough(int chosen, double gain, boolean wanted, String words) {
        check(RULES.isWanted(new View(chosen, gain)), wanted, words);
    }

    @ParameterizedTest
    @CsvSource({"0.1, true, 25 mm", "0.09, false, No shift"})
    void colourIsShiftedOnlyForAClearGain(double gain, boolean applied, String words) {
        check(RULES.isApplied(new ColourShift(gain, 25)), applied, words);
    }

    private static void check(Ruling<Boolean> ruling, boolean expected, String words) {
        DECIDED_BY.add(ruling.rule());
        assertThat(ruling.value()).isEqualTo(expected);
        assertThat(ruling.reason()).contains(words);
    }
}
