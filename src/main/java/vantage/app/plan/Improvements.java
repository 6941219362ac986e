package vantage.app.plan;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.schedule.Booking;
import vantage.app.schedule.Schedule;
import vantage.app.schedule.Scheduler;
import vantage.rules.HousePolicy;
import vantage.rules.technique.Effort;
import vantage.rules.technique.PlanningPolicy;

/** Looks for what a manager would want pointed out. Each suggestion is borne out by planning the campaign with it. */
final class Improvements {
    private static final PlanningPolicy.Suggestion POLICY =
            HousePolicy.over(PlanningPolicy.STANDARD).suggestion();
    private static final int HALVINGS = 5;

    private final PlanRequest request;
    private final Trials trials;
    private final Schedule base;
    private final boolean peopleWait;

    Improvements(PlanRequest request, Trials trials, Schedule base, Scheduler scheduler) {
        this.request = request;
        this.trials = trials;
        this.base = base;
        LocalDate finish =
                Objects.requireNonNullElse(base.finish(), request.limits().start());
        double atWork = scheduler.workingHoursUntil(finish).stream()
                .mapToDouble(each -> each)
                .sum();
        peopleWait = base.total(Effort::labour).likely() < POLICY.fullyBusy() * atWork;
    }

    /** Of the shortlist, the device that gets most objects done, or else ends the work soonest, or else saves most. */
    @Nullable
    Comparison bestPurchase(List<PlannedObject> objects) {
        return Shortlist.of(request, objects, peopleWait).stream()
                .map(device -> trials.run(Scenario.of(new WhatIf.Buy(device), request)))
                .filter(trial -> helps(trial.schedule()))
                .min(Comparator.<Trials.Trial>comparingInt(
                                trial -> -trial.schedule().bookings().size())
                        .thenComparingLong(trial -> days(trial.schedule()))
                        .thenComparingDouble(trial -> cost(trial.schedule())))
                .map(Trials.Trial::comparison)
                .orElse(null);
    }

    /** Stand-ins are used only to meet a deadline, so this halves its way to the earliest at which nothing is lost. */
    @Nullable
    Comparison soonerWithStandIns() {
        if (!peopleWait || !trials.anyStandIns() || base.bookings().isEmpty()) {
            return null;
        }
        Trials.Trial best = null;
        long tooFew = 0;
        long enough = days(base);
        for (int round = 0; round < HALVINGS && enough - tooFew > 1; round++) {
            long days = (tooFew + enough) / 2;
            var deadline = new WhatIf.Deadline(request.limits().start().plusDays(days - 1));
            Trials.Trial trial = trials.run(Scenario.of(deadline, request));
            if (idsIn(trial.schedule()).containsAll(idsIn(base))) {
                best = trial;
                enough = days;
            } else {
                tooFew = days;
            }
        }
        boolean found = best != null && best.schedule().bookings().stream().anyMatch(Booking::standsIn);
        return best != null && found && sooner(best.schedule()) ? best.comparison() : null;
    }

    private boolean helps(Schedule other) {
        int more = other.bookings().size() - base.bookings().size();
        return more > 0 || (more == 0 && (sooner(other) || cost(other) < (1 - POLICY.leastSaving()) * cost(base)));
    }

    private boolean sooner(Schedule other) {
        return days(base) - days(other) >= Math.max(POLICY.fewestDays(), POLICY.leastSaving() * days(base));
    }

    private long days(Schedule schedule) {
        LocalDate finish = schedule.finish();
        return finish == null ? 0 : 1 + ChronoUnit.DAYS.between(request.limits().start(), finish);
    }

    private static double cost(Schedule schedule) {
        return schedule.total(Effort::cost).likely();
    }

    private static Set<String> idsIn(Schedule schedule) {
        return schedule.bookings().stream().map(each -> each.job().id()).collect(Collectors.toSet());
    }
}
