package vantage.app.capture.live;

import java.util.List;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import vantage.app.capture.Captures;
import vantage.app.capture.ScanStore;
import vantage.app.capture.account.View;
import vantage.app.rig.Drive;
import vantage.app.storage.FileStore;
import vantage.processes.CaptureStanding;
import vantage.processes.Workflow;
import vantage.sensor.rig.Reply;

/** What the service does for a capture unasked. Each chore follows from what is stored, so a restart loses none. */
@Component
final class Chores {
    private static final String LAPSED =
            "The request did not reach the rig within a minute, so the rig has not moved. Ask again when you are ready.";

    private final Situations situations;
    private final Sessions sessions;
    private final Captures captures;
    private final Thinking thinking;
    private final Handover handover;
    private final PracticePots pots;
    private final FileStore store;
    private final Workflow workflow;

    Chores(
            Situations situations,
            Sessions sessions,
            Captures captures,
            Thinking thinking,
            Handover handover,
            PracticePots pots,
            FileStore store,
            Workflow workflow) {
        this.situations = situations;
        this.sessions = sessions;
        this.captures = captures;
        this.thinking = thinking;
        this.handover = handover;
        this.pots = pots;
        this.store = store;
        this.workflow = workflow;
    }

    /** Returns false if there was none to do, or none can follow. */
    boolean doNext(Situation seen) {
        Phase phase = seen.phase();
        if (phase == Phase.ENDED) {
            putAway(seen);
            return false;
        } else if (phase == Phase.TROUBLE) {
            return false;
        } else if (seen.standing() == CaptureStanding.COMPUTING) {
            thinking.advance(seen);
        } else if (seen.standing() == CaptureStanding.ENDED) {
            handover.of(seen);
        } else if (seen.orderIsVoid()) {
            ifUnchanged(seen, this::withdrawOrder);
        } else if (phase == Phase.TAKING && seen.drive() == Drive.PRACTICE) {
            practise(seen);
        } else if (phase == Phase.THINKING) {
            ifUnchanged(seen, this::overrule);
        } else if (phase != Phase.TAKING && seen.turn().running()) {
            ifUnchanged(seen, this::runOn);
        } else {
            return false;
        }
        return true;
    }

    private void ifUnchanged(Situation seen, Consumer<Situation> chore) {
        situations.change(seen.id(), now -> {
            if (now.turn().equals(seen.turn()) && now.phase() == seen.phase()) {
                chore.accept(now);
            }
        });
    }

    private void withdrawOrder(Situation now) {
        sessions.save(
                now.id(),
                now.orderHasLapsed()
                        ? now.turn().failed(LAPSED)
                        : now.turn().stopped().next());
    }

    private void overrule(Situation now) {
        if (!now.interventions().finished()) {
            situations.note(now, Intervention.Kind.LIMITS_CHANGED, null);
            situations.reconsider(now);
        } else if (now.standing() == CaptureStanding.AWAITING_DECISION) {
            workflow.accept(now.id());
        } else {
            situations.reconsider(now);
        }
    }

    /** A refused scan may mean that the object has slipped, so a person must look before the rig moves again. */
    private void runOn(Situation now) {
        List<View> views = now.journal().views();
        boolean refused = !views.isEmpty() && now.journal().latest().refused();
        boolean goesOn = now.phase() == Phase.VIEW && !refused && !now.orderHasLapsed();
        sessions.save(now.id(), goesOn ? now.turn().ordering(true) : now.turn().stopped());
    }

    private void practise(Situation seen) {
        Reply reply = pots.take(seen);
        if (reply instanceof Reply.Scanned scanned) {
            View.StoredScan scan = new ScanStore(store, seen.greeting().units())
                    .keep(seen.journal().views().size() + 1, scanned)
                    .scan();
            ifUnchanged(seen, now -> situations.answer(now, scan, null));
        } else if (reply instanceof Reply.Blocked blocked) {
            ifUnchanged(seen, now -> situations.answer(now, null, View.blockedByRig(blocked.reason())));
        }
    }

    private void putAway(Situation ended) {
        thinking.forget(ended.id());
        if (ended.standing() != CaptureStanding.ENDED) {
            workflow.giveUp(ended.id());
        }
        captures.close(ended.id());
    }
}
