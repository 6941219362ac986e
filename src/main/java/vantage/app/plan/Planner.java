package vantage.app.plan;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import vantage.app.BadInputException;
import vantage.app.inventory.Item;
import vantage.app.inventory.Problem;
import vantage.app.schedule.Booking;
import vantage.app.schedule.Deferral;
import vantage.app.schedule.Job;
import vantage.app.schedule.Schedule;
import vantage.app.schedule.Scheduler;
import vantage.engine.work.Progress;
import vantage.rules.HousePolicy;

/** Makes a plan. The same request gives the same plan, in whatever order its items come. */
public final class Planner {
    /** Of the time that a plan takes, roughly. The rest goes on the schedule and the trials. */
    private static final double CHOOSING_SHARE = 0.6;

    private Planner() {}

    /** Throws {@link BadInputException} if a what-if names a device or a person that there is not. */
    public static Plan plan(PlanRequest request, Progress progress) {
        List<Scenario> asked = request.whatIfs().stream()
                .map(whatIf -> Scenario.of(whatIf, request))
                .toList();
        List<PlannedObject> chosen = new ArrayList<>();
        List<Problem> problems = new ArrayList<>(request.problems());
        try (Choices choices = new Choices(request, request.institution())) {
            for (Item item : request.items()) {
                chosen.add(choices.choose(item));
                progress.reached(
                        CHOOSING_SHARE * chosen.size() / request.items().size());
            }
            problems.addAll(choices.refusals());
        }
        problems.sort(Comparator.comparingInt(Problem::row));

        List<Job> jobs = chosen.stream().flatMap(Choices::jobFor).toList();
        Scheduler scheduler = new Scheduler(request.institution(), request.limits());
        Schedule schedule = scheduler.schedule(jobs);
        Totals totals = Totals.of(schedule, scheduler.finishOf(schedule));
        List<Load> loads = Load.of(schedule, request.institution(), scheduler);
        Trials trials = new Trials(request, jobs);
        Improvements improvements = new Improvements(request, trials, schedule, scheduler);
        return new Plan(
                request.name(),
                request.institution(),
                request.limits(),
                scheduled(chosen, schedule),
                problems,
                schedule,
                totals,
                loads,
                asked.stream()
                        .map(scenario -> trials.run(scenario).comparison())
                        .toList(),
                improvements.bestPurchase(chosen),
                improvements.soonerWithStandIns(),
                housePolicy().notice().stream().toList());
    }

    /** As far as it bears on a plan. */
    public static HousePolicy housePolicy() {
        return HousePolicy.inForce().about("technique");
    }

    private static List<PlannedObject> scheduled(List<PlannedObject> chosen, Schedule schedule) {
        Map<String, Booking> bookings = schedule.bookings().stream()
                .collect(Collectors.toMap(each -> each.job().id(), each -> each));
        Map<String, Deferral> deferrals = schedule.deferrals().stream()
                .collect(Collectors.toMap(each -> each.job().id(), each -> each));
        List<PlannedObject> objects = new ArrayList<>();
        for (PlannedObject object : chosen) {
            Booking booking = bookings.get(object.id());
            Deferral deferral = deferrals.get(object.id());
            objects.add(new PlannedObject(
                    object.item(),
                    deferral == null ? object.state() : State.DEFERRED,
                    object.advice(),
                    booking == null ? object.option() : booking.option(),
                    object.override(),
                    booking,
                    deferral));
        }
        return objects;
    }
}
