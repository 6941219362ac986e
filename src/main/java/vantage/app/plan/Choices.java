package vantage.app.plan;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.advice.Adviser;
import vantage.app.catalogue.Institution;
import vantage.app.inventory.Item;
import vantage.app.inventory.Problem;
import vantage.app.schedule.Job;
import vantage.rules.HousePolicy;
import vantage.rules.technique.Advice;
import vantage.rules.technique.Option;
import vantage.rules.technique.Status;
import vantage.rules.technique.TechniquePolicy;

/** Settles how each object is to be digitised, by the advice and the overrides, before there is any schedule. */
final class Choices implements AutoCloseable {
    private static final int MOST_STAND_INS = 4;

    private final Adviser adviser;
    private final Set<String> finished;
    private final Map<String, ManualChoice> overrides = new HashMap<>();
    private final List<Problem> refusals = new ArrayList<>();

    Choices(PlanRequest request, Institution institution) {
        adviser = new Adviser(institution, request.calibration(), request.rules());
        finished = request.finished();
        request.overrides().forEach(each -> overrides.put(each.objectId(), each));
    }

    /** An override that no longer holds, as after a new veto, is set aside and becomes one of the {@link #refusals}. */
    PlannedObject choose(Item item) {
        Advice advice = adviser.advise(item);
        ManualChoice override = overrides.get(item.id());
        if (override != null && override.setsAside()) {
            State state = finished.contains(item.id()) ? State.FINISHED : State.DEFERRED;
            return new PlannedObject(item, state, advice, null, override, null, null);
        }
        Option option = advice.chosen();
        if (override != null) {
            try {
                option = adviser.override(item, override.setUpId());
            } catch (BadInputException e) {
                String message = "The choice that " + override.who() + " made for " + item.id() + " is not followed. ";
                refusals.add(new Problem(item.row(), null, message + e.getMessage()));
                override = null;
            }
        }
        return new PlannedObject(item, stateOf(item, advice, option), advice, option, override, null, null);
    }

    List<Problem> refusals() {
        return refusals;
    }

    /** The work to be booked for an object, if there is any. */
    static Stream<Job> jobFor(PlannedObject object) {
        Option option = object.option();
        if (option == null || object.state() != State.PLANNED) {
            return Stream.empty();
        }
        return Stream.of(new Job(
                object.id(),
                Objects.requireNonNullElse(object.item().wishes().priority(), Job.NO_PRIORITY),
                Objects.toString(object.item().care().location(), ""),
                option,
                object.override() == null ? standIns(object.advice(), option) : List.of()));
    }

    @Override
    public void close() {
        adviser.close();
    }

    private State stateOf(Item item, Advice advice, @Nullable Option option) {
        if (finished.contains(item.id())) {
            return State.FINISHED;
        }
        if (option != null) {
            return State.PLANNED;
        }
        return advice.status() == Status.NEEDS_SURVEY ? State.NEEDS_SURVEY : State.UNSCANNABLE;
    }

    private static List<Option> standIns(Advice advice, Option best) {
        return advice.options().stream()
                .skip(1)
                .filter(each -> HousePolicy.over(TechniquePolicy.STANDARD).mayStandIn(each, best))
                .limit(MOST_STAND_INS)
                .toList();
    }
}
