package vantage.rules.capture;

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
class CaptureRulesTest {
    /** These two conclude nothing themselves, but no view is chosen without them. */
    private static final Set<String> DECIDED_BY = new HashSet<>(Set.of(
            "A view is open if it adds enough and can be placed",
            "Turning over is open if the object may be handled and enough is hidden"));

    private static final Standing HALFWAY = new Standing(4, 0, 0.5, 1, true);
    private static final Limits NO_HANDLING = new Limits(0.95, 100, false);

    @AfterAll
    static void everyRuleDecidedSomeCase() {
        assertThat(Rulebook.base("capture").getKiePackages().stream()
                        .flatMap(each -> each.getRules().stream())
                        .map(Rule::getName))
                .containsExactlyInAnyOrderElementsOf(DECIDED_BY);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "at every limit,            20, 0.1,  0.25, 0.1,  ACCEPTED",
        "too few points,            19, 0.1,  0.25, 0.5,  EMPTY",
        "in empty space,            20, 0.1,  0.25, 0.11, MISPLACED",
        "stands off,                20, 0.1,  0.26, 0.1,  MISPLACED",
        "too little shared to tell, 20, 0.09, 0.9,  0.1,  ACCEPTED"
    })
    void aScanIsJudgedByHowItMeetsTheOthers(
            String name, int points, double overlap, double gap, double conflict, Admission expected) {
        assertThat(noted(CaptureRules.STANDARD.judge(new Arrival(points, overlap, gap, conflict))))
                .isEqualTo(expected);
    }

    @Test
    void aScanThatWouldLoseMoreThanStraysIsRefused() {
        assertThat(CaptureRules.STANDARD.against(new Crop(10_000, 20))).isEmpty();
        assertThat(noted(CaptureRules.STANDARD.against(new Crop(10_000, 21)).orElseThrow()))
                .isEqualTo(Admission.CUT_OFF);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "just short of every end,     99,  3, 0.959, VIEW",
        "target met with its margin,  100, 4, 0.961, TARGET_MET",
        "refusals,                    100, 4, 0.959, SCANS_REFUSED",
        "budget,                      100, 3, 0.959, BUDGET_SPENT"
    })
    void aCaptureEndsForOneReason(String name, int views, int refusals, double coverage, Move.Kind expected) {
        var standing = new Standing(views, refusals, coverage, 1, true);
        assertThat(move(standing, Limits.STANDARD, view(0, 0.1, true)).kind()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0.0005, VIEW", "0.00049, NOTHING_WORTH_A_VIEW"})
    void aViewMustAddEnough(double gain, Move.Kind expected) {
        assertThat(move(HALFWAY, Limits.STANDARD, view(0, gain, true)).kind()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0.789, VIEW", "0.791, HELD_BACK"})
    void aTargetOutOfReachIsNotChasedToTheLastSliver(double coverage, Move.Kind expected) {
        var underside = new Rating(1, "underside", 0.2, 0.5, 0, true, false);
        var standing = new Standing(9, 0, coverage, 0.8, true);
        assertThat(move(standing, NO_HANDLING, view(0, 0.005, true), underside).kind())
                .isEqualTo(expected);
    }

    @Test
    void thePlanComesFirstThenGainThenTravelThenTheEarlierStop() {
        Rating far = new Rating(0, "far", 0.102, 0.5, 1, false, true);
        assertThat(stopOf(view(0, 0.3, false), view(1, 0.1, true))).isEqualTo(1);
        assertThat(stopOf(view(0, 0.1, true), view(1, 0.11, true))).isEqualTo(1);
        assertThat(stopOf(far, view(1, 0.1, true))).isEqualTo(1);
        assertThat(stopOf(far, view(1, 0.09, true))).isEqualTo(0);
        assertThat(stopOf(view(2, 0.1, true), view(1, 0.1, true))).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"true, 0.5, 0.29, 0", "false, 0.5, 0.29, 1", "false, 0.5, 0.3, 0", "false, 0, 0, 0"})
    void aRigWithoutPosesNeedsOverlap(boolean posesKnown, double coverage, double overlap, int expected) {
        var apart = new Rating(0, "apart", 0.2, overlap, 0, false, true);
        var standing = new Standing(1, 0, coverage, 1, posesKnown);
        assertThat(move(standing, Limits.STANDARD, apart, view(1, 0.1, false)).stop())
                .isEqualTo(expected);
    }

    @Test
    void theObjectIsTurnedOnlyAfterThePlannedViewsOfThisSide() {
        Rating underside = new Rating(1, "underside", 0.2, 0.1, 0, true, true);
        Rating flank = new Rating(2, "flank", 0.01, 0.8, 0, true, false);
        assertThat(move(HALFWAY, Limits.STANDARD, view(0, 0.01, true), underside, flank))
                .isEqualTo(new Move(Move.Kind.VIEW, 0));
        assertThat(move(HALFWAY, Limits.STANDARD, view(0, 0.01, false), underside, flank))
                .isEqualTo(new Move(Move.Kind.TURN_OVER, 2));
    }

    @Test
    void aPlannedViewThatCannotBePlacedYetIsApproachedBeforeAnyTurn() {
        var withoutPoses = new Standing(3, 0, 0.26, 1, false);
        Rating farSide = new Rating(0, "far side", 0.2, 0.1, 0, false, true);
        Rating underside = new Rating(1, "underside", 0.2, 0.5, 0, true, true);

        assertThat(move(withoutPoses, Limits.STANDARD, farSide, underside, view(2, 0.05, false)))
                .isEqualTo(new Move(Move.Kind.VIEW, 2));
    }

    @ParameterizedTest
    @CsvSource({
        "1, VIEW, 7",
        "1, TURN_OVER, 7",
        "1, HELD_BACK, 7",
        "2, VIEW, 3",
        "1, SCANS_REFUSED, 3",
        "1, BUDGET_SPENT, 3"
    })
    void aRefusedViewByHandIsAskedForOnceMore(int tries, Move.Kind chosen, int expected) {
        var otherwise = new Ruling<>("Nothing is worth another view", new Move(chosen, 3), "", "A reason.");

        assertThat(noted(CaptureRules.STANDARD.after(new Refusal(7, "stop 7", tries), otherwise))
                        .stop())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0.005, true, TURN_OVER", "0.0049, true, NOTHING_WORTH_A_VIEW", "0.2, false, HELD_BACK"})
    void handlingMustBeAllowedAndWorthIt(double gain, boolean allowed, Move.Kind expected) {
        var underside = new Rating(0, "underside", gain, 0.5, 0, true, true);
        assertThat(move(HALFWAY, allowed ? Limits.STANDARD : NO_HANDLING, underside)
                        .kind())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0.2, 0.1, VIEW", "0.2, 0, HELD_BACK", "0, 0, NOTHING_WORTH_A_VIEW"})
    void aBlockedStopIsNeverChosen(double blockedGain, double otherGain, Move.Kind expected) {
        Move move = noted(CaptureRules.STANDARD.chooseMove(
                HALFWAY,
                Limits.STANDARD,
                List.of(view(0, blockedGain, true), view(1, otherGain, false)),
                List.of(new Blocked(0, "the arm would touch the handle"))));
        assertThat(move.kind()).isEqualTo(expected);
        assertThat(move.stop()).isNotZero();
    }

    private static Rating view(int stop, double gain, boolean planned) {
        return new Rating(stop, "stop " + stop, gain, 0.5, 0, false, planned);
    }

    private static int stopOf(Rating... ratings) {
        return move(HALFWAY, Limits.STANDARD, ratings).stop();
    }

    private static Move move(Standing standing, Limits limits, Rating... ratings) {
        return noted(CaptureRules.STANDARD.chooseMove(standing, limits, List.of(ratings), List.of()));
    }

    private static <T> T noted(Ruling<T> ruling) {
        DECIDED_BY.add(ruling.rule());
        assertThat(ruling.reason()).endsWith(".");
        return ruling.value();
    }
}
