package vantage.app.capture.live;

import java.util.Set;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.capture.live.Intervention.Kind;
import vantage.app.rig.Drive;
import vantage.app.rig.Stations;
import vantage.ontology.account.Decision;
import vantage.processes.Workflow;
import vantage.sensor.rig.Reply;

/**
 * What the person at the rig can say. Each act returns once it is on the disk, and the computing follows. An act that
 * names a turn is refused when that turn has passed, so a double tap cannot take or skip two views.
 */
@Component
public final class CaptureDesk {
    private static final int LONGEST_REASON = 500;
    private static final Set<Phase> AT_A_VIEW = Set.of(Phase.VIEW, Phase.BREAK);

    private final Situations situations;
    private final Sessions sessions;
    private final ScanInbox inbox;
    private final Stations stations;
    private final Tender tender;
    private final Workflow workflow;

    CaptureDesk(
            Situations situations,
            Sessions sessions,
            ScanInbox inbox,
            Stations stations,
            Tender tender,
            Workflow workflow) {
        this.situations = situations;
        this.sessions = sessions;
        this.inbox = inbox;
        this.stations = stations;
        this.tender = tender;
        this.workflow = workflow;
    }

    /** Hands in the scan of this turn's view. Sending it again does nothing. */
    public void drop(String id, int turn, Reply.Scanned scan) {
        Situation before = situations.of(id);
        if (before.drive().isSimulated()) {
            throw new BadInputException("This capture is a simulation, so no real scan can be added to it.");
        }
        inbox.admit(before, turn, scan, now -> require(now, turn, AT_A_VIEW));
        tender.nudge(id);
    }

    /** Asks the rig for this view and, with {@code all}, for each next one until a person is needed. */
    public void take(String id, int turn, boolean all) {
        at(id, turn, Set.of(Phase.VIEW), now -> {
            if (!now.drive().takesViews()) {
                throw new BadInputException("This rig is worked by hand. Take the scan, then hand in its file.");
            }
            if (now.drive() != Drive.PRACTICE && !stations.presenceAt(now.rig()).connected()) {
                throw new BadInputException("The station is not connected, so the rig cannot be asked.");
            }
            if (now.drive() != Drive.PRACTICE && !now.stationFits()) {
                throw new BadInputException("The station now drives another rig than this capture began with.");
            }
            sessions.save(id, now.turn().ordering(all));
        });
    }

    /** Lets the rig end the view that it has begun, and begin no other. */
    public void stop(String id) {
        whileOpen(id, now -> sessions.save(id, halted(now)));
    }

    /** Stops waiting for a rig that was asked for a view and does not answer. */
    public void giveUpView(String id, int turn) {
        at(
                id,
                turn,
                Set.of(Phase.TAKING),
                now -> sessions.save(id, now.turn().stopped().next()));
    }

    /** Rules the view out. With a reason it counts as blocked, and without one as skipped. */
    public void skip(String id, int turn, String reason) {
        if (reason.length() > LONGEST_REASON) {
            throw new BadInputException("Keep the reason to " + LONGEST_REASON + " characters.");
        }
        var why = new Decision(
                "The person at the rig has the last word",
                reason.isBlank() ? "Skipped" : "Blocked",
                reason.isBlank() ? "No reason was given." : reason.strip());
        at(id, turn, AT_A_VIEW, now -> situations.answer(now, null, why));
    }

    /** Says that the object now stands as the next view needs it, or that it cannot be turned. */
    public void turnOver(String id, int turn, boolean done, String who) {
        at(id, turn, Set.of(Phase.TURN), now -> {
            situations.note(now, done ? Kind.TURNED : Kind.NOT_TURNED, who);
            if (done) {
                sessions.save(id, now.turn().stopped().next());
            } else {
                situations.reconsider(now);
            }
        });
    }

    /** Goes on after a break, after the rules stopped short, or after a failure of the service. */
    public void goOn(String id, int turn, String who) {
        at(id, turn, Set.of(Phase.BREAK, Phase.SHORT, Phase.TROUBLE), now -> {
            if (now.phase() == Phase.TROUBLE) {
                sessions.trouble(id, null);
                sessions.save(id, now.turn().stopped().next());
                workflow.retry(id);
            } else {
                situations.note(now, now.phase() == Phase.BREAK ? Kind.RESUMED : Kind.TRIED_AGAIN, who);
                situations.reconsider(now);
            }
        });
    }

    /** Ends the capture with the scans that it has, and any that the rig has begun. */
    public void finish(String id, String who) {
        whileOpen(id, now -> {
            if (now.journal().accepted().isEmpty()) {
                throw new BadInputException("No scan has been placed yet, so there is nothing to finish with.");
            }
            if (!now.interventions().finished()) {
                situations.note(now, Kind.FINISHED, who);
                sessions.save(id, halted(now));
            }
        });
    }

    /** Ends the capture with no model, and frees the rig. Its scans stay in the data folder. */
    public void abandon(String id) {
        whileOpen(id, now -> sessions.end(id, Session.Outcome.ABANDONED));
    }

    private static Session.Turn halted(Situation now) {
        Session.Turn turn = now.turn().stopped();
        return turn.ordered() && turn.claimedBy() == null ? turn.next() : turn;
    }

    private void at(String id, int turn, Set<Phase> phases, Consumer<Situation> act) {
        whileOpen(id, now -> {
            require(now, turn, phases);
            act.accept(now);
        });
    }

    private void whileOpen(String id, Consumer<Situation> act) {
        situations.change(id, now -> {
            if (now.phase() == Phase.ENDED) {
                throw new BadInputException("This capture has ended.");
            }
            act.accept(now);
        });
        tender.nudge(id);
    }

    private static void require(Situation now, int turn, Set<Phase> phases) {
        String bar = now.clearance().bar();
        if (bar != null && now.phase() == Phase.BARRED) {
            throw new BadInputException(bar);
        }
        if (turn != now.turn().number() || !phases.contains(now.phase())) {
            throw new BadInputException(
                    "That is not what the capture asks for now. Look at what it asks for, then go on.");
        }
    }
}
