package vantage.rules.technique;

import vantage.rules.Share;
import vantage.rules.Within;

/** The numbers behind a plan's hours, and behind what it suggests. They are estimates, which logged hours correct as a whole. */
public record PlanningPolicy(Handling handling, Work work, Suggestion suggestion) {
    public static final PlanningPolicy STANDARD = new PlanningPolicy(
            new Handling(0.08, 0.25, 0.75, 1, 2.5, 2),
            new Work(0.3, 0.25, 0.05, 0.6, 1.3, 1.8),
            new Suggestion(0.05, 5, 0.92));

    /**
     * The labour of getting an object, or each of its parts, in front of a device.
     *
     * @param hours whatever its size
     * @param liftingHours if it must be moved, and one person cannot carry it
     * @param gantryHours if the device needs a gantry
     * @param scaffoldHoursPerMetre beyond arm's reach, for a device that works at close range
     */
    public record Handling(
            double hours,
            @Within(least = 0) double hoursPerMetre,
            @Within(least = 0) double liftingHours,
            @Within(least = 0) double gantryHours,
            double armsReachMetres,
            @Within(least = 0) double scaffoldHoursPerMetre) {}

    /**
     * What scales the catalogue's times.
     *
     * @param attended the share of an automatic capture for which somebody stands by
     * @param photographs for colour beside a scan, as a share of the work of a model from photographs alone
     * @param closeUps the share of the surface that gets them
     * @param prediction the share of the work that is left when the rest of a shape is predicted
     * @param fairTimes how many times as long a surface takes on which the device is only fair
     * @param poorTimes likewise
     */
    public record Work(
            @Share double attended,
            @Share double photographs,
            @Share double closeUps,
            @Within(least = 0.01, most = 1) double prediction,
            @Within(least = 1) double fairTimes,
            @Within(least = 1) double poorTimes) {}

    /**
     * When a purchase, or an earlier deadline, is worth pointing out.
     *
     * @param leastSaving as a share of the plan's length or its cost. Less is lost in the estimates
     * @param fewestDays fewer than this are the luck of the calendar
     * @param fullyBusy people who are busier than this, taken together, are the bottleneck, and more devices would stand idle
     */
    public record Suggestion(
            @Share double leastSaving,
            int fewestDays,
            @Share double fullyBusy) {}
}
