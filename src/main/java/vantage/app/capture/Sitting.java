package vantage.app.capture;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.app.capture.account.Choice;
import vantage.app.capture.account.View;
import vantage.engine.cloud.PointCloud;
import vantage.processes.Step;
import vantage.processes.StepCall;
import vantage.processes.Topic;
import vantage.processes.Verdict;
import vantage.rules.capture.Limits;
import vantage.rules.capture.Move;
import vantage.sensor.rig.Reply;
import vantage.sensor.rig.RigDriver;
import vantage.sensor.rig.RigException;

/**
 * One unbroken stretch of a capture with the rig at hand, and the steps of {@code capture.bpmn}. Each step leaves its
 * receipt before it is reported, and does nothing twice when it is repeated.
 */
final class Sitting {
    private final Journal journal;
    private final RigDriver driver;
    private final ScanStore scans;
    private final Reckoning reckoning;
    private final Limits limits;
    private final Onlooker onlooker;

    /** Whether there are scans from before a break, and no new one has yet been found to fit them. */
    private boolean unsure;
    /** The points of the latest view, if it was taken in this sitting and waits to be placed. */
    private @Nullable PointCloud justTaken;

    Sitting(Journal journal, RigDriver driver, ScanStore scans, Reckoning reckoning, Limits limits, Onlooker onlooker) {
        this.journal = journal;
        this.driver = driver;
        this.scans = scans;
        this.reckoning = reckoning;
        this.limits = limits;
        this.onlooker = onlooker;
        unsure = !journal.accepted().isEmpty();
        reckoning.catchUp(journal.views(), List.of());
    }

    List<Step> steps() {
        return List.of(
                new CaptureStep(Topic.CHOOSE_VIEW, call -> choose()),
                new CaptureStep(Topic.TAKE_VIEW, this::take),
                new CaptureStep(Topic.PLACE_AND_PREDICT, call -> place()));
    }

    private Verdict choose() {
        reckoning.catchUp(journal.views(), List.of());
        Choice choice = reckoning.choose(journal.views(), limitsNow());
        if (choice.move().kind() == Move.Kind.SCANS_REFUSED) {
            throw new RigException(choice.decision().reason() + " "
                    + Objects.requireNonNull(journal.latest().ruling()).reason());
        }
        journal.chose(choice);
        return choice.move().ends() ? Verdict.ENOUGH : Verdict.ANOTHER_VIEW;
    }

    /** A person who will not take the view for which the object must be turned is not asked to turn it for another. */
    private Limits limitsNow() {
        boolean declined = driver.isByHand()
                && journal.views().stream()
                        .anyMatch(view ->
                                view.scan() == null && view.choice().move().kind() == Move.Kind.TURN_OVER);
        return new Limits(limits.coverage(), limits.mostViews(), limits.mayTurnOver() && !declined);
    }

    private Verdict take(StepCall call) {
        if (journal.views().stream().noneMatch(view -> view.taskId().equals(call.taskId()))) {
            if (unsure) {
                journal.chose(Recheck.insteadOf(
                        journal.choice(), journal.views(), driver.greeting().rig()));
            }
            ask(call.taskId(), journal.choice());
        }
        return journal.latest().scan() == null ? Verdict.BLOCKED : Verdict.SOUND;
    }

    private void ask(String taskId, Choice choice) {
        int number = journal.views().size() + 1;
        onlooker.asking(number, choice);
        Reply reply = driver.take(choice.move().stop());
        if (reply instanceof Reply.Scanned scanned) {
            ScanStore.Kept kept = scans.keep(number, scanned);
            journal.took(new View(taskId, choice, kept.scan(), false, null));
            justTaken = kept.points();
        } else if (reply instanceof Reply.Blocked blocked) {
            journal.took(new View(taskId, choice, null, false, View.blockedByRig(blocked.reason())));
            onlooker.settled(journal.latest());
        }
    }

    private Verdict place() {
        if (journal.latest().ruling() != null) {
            return Verdict.SOUND;
        }
        boolean beforeBreak = justTaken == null;
        reckoning.place(journal, justTaken);
        justTaken = null;
        View view = journal.latest();
        onlooker.settled(view);
        // The first scan of a turned object may fail to be placed even when it is the right object.
        if (unsure && !view.accepted() && !beforeBreak && view.choice().move().kind() != Move.Kind.TURN_OVER) {
            throw new RigException(
                    "The new scan does not fit those from before the break, so it was not used. If this is"
                            + " the same object, stand it as it stood. If it is another, add --afresh to begin a new capture.");
        }
        unsure = view.accepted() ? beforeBreak : unsure;
        return Verdict.SOUND;
    }
}
