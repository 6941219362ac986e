package vantage.rules.technique;

import vantage.rules.NotAbove;
import vantage.rules.Share;
import vantage.rules.Within;
import vantage.rules.technique.brief.BriefPolicy;
import vantage.rules.technique.equipment.Grade;

/**
 * The numbers behind the choice of a technique.
 *
 * @param good the score of that grade, where the best scores 1
 * @param fair likewise
 * @param poor likewise
 * @param pointsPerFeature how many points across a feature it takes to show it
 * @param ampleMargin how many times finer than needed a set-up must be for full marks
 * @param tolerableMargin the margin, below 1, down to which a detail that was only assumed is given up before the object is
 * @param comfortableRoom by what factor a size must lie inside a device's range for full marks
 * @param targetBoardMm the largest object that can be tracked by targets on a board beside it
 * @param findMm the largest object that counts as a bulk find
 * @param closeUpMm the coarsest spacing of a scanner that adds detail to a long-range one
 * @param evenTimes up to what multiple of the least a cost or a time is as good as the least
 * @param hopelessTimes the multiple at which it scores nothing
 * @param standInMargin how far below the best a stand-in may score: about one grade on a criterion of middling weight
 */
public record TechniquePolicy(
        Weights weights,
        BriefPolicy assumptions,
        @Share double good,
        @Share @NotAbove("good") double fair,
        @Share @NotAbove("fair") double poor,
        @Within(least = 1) double pointsPerFeature,
        @Within(least = 1.01) double ampleMargin,
        @Share double tolerableMargin,
        @Within(least = 1) double comfortableRoom,
        double targetBoardMm,
        double findMm,
        double closeUpMm,
        @Within(least = 1) @NotAbove("hopelessTimes") double evenTimes,
        @Within(least = 1.01) double hopelessTimes,
        @Share double standInMargin) {
    public static final TechniquePolicy STANDARD = weighing(Weights.STANDARD);

    /** The standard numbers, with an institution's own weights. */
    public static TechniquePolicy weighing(Weights weights) {
        return new TechniquePolicy(
                weights, BriefPolicy.STANDARD, 0.85, 0.55, 0.2, 2, 2.5, 0.2, 1.2, 400, 300, 0.5, 1, 10, 0.05);
    }

    public double scoreOf(Grade grade) {
        return switch (grade) {
            case BEST -> 1;
            case GOOD -> good;
            case FAIR -> fair;
            case POOR -> poor;
            case UNUSABLE -> 0;
        };
    }

    /** Fair where a set-up is only just fine enough, and rising to 1 at the ample margin. */
    public double scoreOfMargin(double margin) {
        return fair + (1 - fair) * Math.min(1, StrictMath.log(margin) / StrictMath.log(ampleMargin));
    }

    /** Each doubling loses the same, so the order of two options does not depend on which third is the cheapest. */
    public double scoreOfMultiple(double times) {
        return Math.max(0, 1 - StrictMath.log(times) / StrictMath.log(hopelessTimes));
    }

    /** Whether an option may take the place of the best. A deadline is no reason to fall further short of what was wanted. */
    public boolean mayStandIn(Option other, Option best) {
        return other.score() >= best.score() - standInMargin
                && other.marks().stream().filter(Mark::shortfall).allMatch(mark -> {
                    Mark accepted = best.on(mark.criterion());
                    return accepted.shortfall() && mark.score() >= accepted.score();
                });
    }
}
