package vantage.app.plan.output;

import vantage.app.plan.Days;
import vantage.app.plan.ManualChoice;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.State;
import vantage.app.schedule.Booking;
import vantage.app.schedule.Deferral;
import vantage.app.schedule.Job;
import vantage.rules.technique.Option;

/** Says why an object stands as it does. */
public final class Reasons {
    private Reasons() {}

    public static String of(PlannedObject object, Plan plan) {
        Deferral deferral = object.deferral();
        if (deferral != null) {
            return deferred(deferral, plan);
        }
        return object.state() == State.FINISHED ? "It has been digitised." : ofChoice(object);
    }

    /** Why it has this set-up, or none. */
    static String ofChoice(PlannedObject object) {
        ManualChoice override = object.override();
        if (override != null) {
            return (override.setsAside() ? "Set aside by " : "Chosen by ") + override.who() + ": " + override.why();
        }
        Booking booking = object.booking();
        if (booking != null && booking.standsIn()) {
            Option best = booking.job().option();
            return best.setUp().name() + " scores " + Phrases.score(best.score())
                    + ", but is not free before the deadline. "
                    + booking.option().setUp().name() + " scores "
                    + Phrases.score(booking.option().score()) + " and stands in.";
        }
        return object.advice().reason().text();
    }

    /** The same words for all the objects that are held up in the same way. */
    static String heading(PlannedObject object) {
        Deferral deferral = object.deferral();
        if (deferral == null) {
            return object.isSetAside()
                    ? "Set aside by a manager"
                    : object.advice().reason().rule();
        }
        return switch (deferral.cause()) {
            case MONEY -> "The budget runs out";
            case TIME -> "Time runs out";
            case SKILL -> "Nobody can run the chosen set-up";
        };
    }

    private static String deferred(Deferral deferral, Plan plan) {
        Job job = deferral.job();
        String setUp = job.option().setUp().name();
        String turn = job.priority() == Job.NO_PRIORITY ? "It has no priority" : "It has priority " + job.priority();
        return switch (deferral.cause()) {
            case MONEY ->
                "It would cost " + plan.money().of(job.option().effort().cost().likely()) + ". " + turn + ", and "
                        + plan.money().of(Math.floor(deferral.moneyLeft()))
                        + " of the budget is left when its turn comes.";
            case TIME ->
                "It needs " + Phrases.hours(job.option().effort().labour().likely()) + " hours with " + setUp + ". "
                        + turn
                        + ", and when its turn comes the people and devices have no room for that by "
                        + Days.of(plan.limits().lastDay()) + ".";
            case SKILL -> "Nobody can run " + setUp + ". Train somebody, or choose another set-up.";
        };
    }
}
