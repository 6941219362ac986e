package vantage.rules.alignment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kie.api.definition.rule.Rule;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Each rule has a case that it decides and one that just misses it. Run the class whole: it checks that none is left out. */
class AlignmentRulesTest {
    /** These only find what the shape leaves open, and are seen through the rules that then decide. */
    private static final Set<String> DECIDED_BY = new HashSet<>(
            List.of("The surfaces slide", "The surfaces fit in another position", "The model fits itself when turned"));

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        assertThat(Rulebook.base("alignment").getKiePackages().stream()
                        .flatMap(each -> each.getRules().stream())
                        .map(Rule::getName))
                .containsExactlyInAnyOrderElementsOf(DECIDED_BY);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "at every limit,           0.15, 0.1,  4,   2,   0.1,  0.1,   SURE",
        "little overlap,           0.14, 0.1,  4,   2,   0.1,  0.1,   TOO_LITTLE_OVERLAP",
        "in empty space,           0.15, 0.1,  4,   2,   0.11, 0.1,   IN_EMPTY_SPACE",
        "wide gap,                 0.15, 0.11, 4,   2,   0.1,  0.1,   POOR_FIT",
        "wide gap of rough scans,  0.15, 0.11, 2.5, 2,   0.1,  0.1,   SURE",
        "worse than usual,         0.15, 0.1,  4.1, 2,   0.1,  0.1,   POOR_FIT",
        "worse but within noise,   0.15, 0.1,  1.2, 0.5, 0.1,  0.1,   SURE",
        "smooth at every limit,    0.3,  0.1,  2.8, 2,   0.1,  0.012, SURE",
        "smooth with less overlap, 0.29, 0.1,  2.8, 2,   0.1,  0.099, TOO_LITTLE_OVERLAP",
        "smooth with a worse fit,  0.3,  0.1,  2.9, 2,   0.1,  0.099, POOR_FIT",
        "slides,                   0.3,  0.1,  2.8, 2,   0.1,  0.011, SLIDES",
        "the first of two doubts,  0.29, 0.1,  2.8, 2,   0.1,  0.011, TOO_LITTLE_OVERLAP"
    })
    void aPoseIsJudgedByItsFit(
            String name,
            double overlap,
            double gap,
            double misfit,
            double usual,
            double conflict,
            double stiffness,
            Trust expected) {
        var candidate =
                new Candidate(overlap, gap, misfit, usual, conflict, stiffness, 0.1, Agreement.NONE, Origin.SEARCH);
        assertThat(judge(candidate, List.of(), List.of())).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "close rival,                  1, 0.1,  1.24, 0.1,  0.03,  AMBIGUOUS",
        "clearly worse,                1, 0.1,  1.25, 0.1,  0.03,  SURE",
        "close for a warping scanner,  2, 0.1,  3.5,  0.1,  0.03,  AMBIGUOUS",
        "clearly worse even for that,  2, 0.1,  3.6,  0.1,  0.03,  SURE",
        "rival hardly overlaps,        1, 0.09, 1.24, 0.1,  0.03,  SURE",
        "rival lies in empty space,    1, 0.1,  1.24, 0.11, 0.03,  SURE",
        "rival is a plain patch,       1, 0.1,  1.24, 0.1,  0.029, SURE"
    })
    void aPoseMustBeatItsRivals(
            String name,
            double misfit,
            double overlap,
            double rivalMisfit,
            double conflict,
            double grip,
            Trust expected) {
        var candidate = new Candidate(0.5, 0.02, misfit, misfit, 0, 0.14, 0.1, Agreement.NONE, Origin.SEARCH);
        var rivals = List.of(
                new Rival(0.9, 9, 0, 0.1, Agreement.NONE),
                new Rival(overlap, rivalMisfit, conflict, grip, Agreement.NONE));
        assertThat(judge(candidate, rivals, List.of())).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "least overlap for a stated pose, RECORDED,  0.05,  0.1,   0,    0,    SURE",
        "too little even for that,        RECORDED,  0.049, 0.1,   0,    0,    TOO_LITTLE_OVERLAP",
        "slides but is stated,            PICKED,    0.5,   0.011, 0,    0,    SETTLED",
        "slides but has a boss,           SEARCH,    0.5,   0.011, 0.5,  0,    SETTLED",
        "slides but is painted,           SEARCH,    0.5,   0.011, 0,    0.5,  SETTLED",
        "slides with faint marks,         SEARCH,    0.5,   0.011, 0.49, 0.49, SLIDES",
    })
    void statementsAndMarksHoldASlide(
            String name, Origin origin, double overlap, double stiffness, double relief, double paint, Trust expected) {
        var candidate = new Candidate(overlap, 0.02, 1, 1, 0, stiffness, 0.1, new Agreement(relief, paint), origin);
        assertThat(judge(candidate, List.of(), List.of())).isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "stated beside an equal,         RECORDED, 0,   1.21, 0,    SETTLED",
        "stated beside a better,         RECORDED, 0,   1.2,  0,    OVERRULED",
        "stated against the marks,       RECORDED, 0,   1.5,  0.5,  OVERRULED",
        "only its marks agree,           SEARCH,   0.8, 1.37, 0.55, SETTLED",
        "the marks agree in both,        SEARCH,   0.8, 1.5,  0.57,  AMBIGUOUS",
        "the gap says the opposite,      SEARCH,   0.8, 1.36, 0,    AMBIGUOUS"
    })
    void statementsAndMarksAreWeighedAgainstARival(
            String name, Origin origin, double paint, double rivalMisfit, double rivalPaint, Trust expected) {
        var rival = new Rival(0.5, rivalMisfit, 0, 0.1, new Agreement(0, rivalPaint));
        assertThat(judge(painted(paint, 1.5, origin), List.of(rival), List.of()))
                .isEqualTo(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "two like sides,            SEARCH,    0,   1.24, 0.01,  AMBIGUOUS",
        "a little unlike,           SEARCH,    0,   1.25, 0.01,  SURE",
        "a handle on one,           SEARCH,    0,   1.24, 0.011, SURE",
        "painted differently,       SEARCH,    0.8, 1.24, 0.01,  SETTLED",
        "told apart by their order, TURNTABLE, 0,   1.24, 0.01,  SETTLED"
    })
    void aModelThatFitsItselfTurnedCastsDoubt(
            String name, Origin origin, double paint, double misfit, double conflict, Trust expected) {
        assertThat(judge(painted(paint, 1, origin), List.of(), List.of(new Repeat(misfit, conflict, Agreement.NONE))))
                .isEqualTo(expected);
    }

    @Test
    void onlyAModelSeenFromAllRoundMakesAnOutsiderSuspect() {
        DECIDED_BY.add(
                AlignmentRules.STANDARD.suspect(new Outsider(0.4)).orElseThrow().rule());
        assertThat(AlignmentRules.STANDARD.suspect(new Outsider(0.41))).isEmpty();
    }

    private static Candidate painted(double paint, double misfit, Origin origin) {
        return new Candidate(0.5, 0.02, misfit, misfit, 0, 0.14, 0.1, new Agreement(0, paint), origin);
    }

    private static Trust judge(Candidate candidate, List<Rival> rivals, List<Repeat> repeats) {
        Ruling<Trust> ruling = AlignmentRules.STANDARD.judge(candidate, rivals, repeats);
        DECIDED_BY.add(ruling.rule());
        assertThat(ruling.reason()).endsWith(".");
        return ruling.value();
    }
}
