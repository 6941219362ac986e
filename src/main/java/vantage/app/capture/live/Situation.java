package vantage.app.capture.live;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.app.capture.Journal;
import vantage.app.capture.account.Choice;
import vantage.app.rig.Drive;
import vantage.app.rig.RecordedRig;
import vantage.engine.view.Stop;
import vantage.processes.CaptureStanding;
import vantage.rules.HousePolicy;
import vantage.rules.capture.CapturePolicy;
import vantage.rules.capture.Limits;
import vantage.sensor.rig.Greeting;

/**
 * All that is known of a capture at one moment.
 *
 * @param choice that follows the latest view; null until it is made
 */
record Situation(
        Session session,
        RecordedRig rig,
        Greeting greeting,
        CaptureStanding standing,
        Journal journal,
        @Nullable Choice choice,
        Interventions interventions,
        Clearance clearance) {
    /** A rig must not start to move long after it was asked to. */
    private static final Duration ORDER_LAPSES = Duration.ofMinutes(1);

    Phase phase() {
        if (session.outcome() != null) {
            return Phase.ENDED;
        }
        if (session.trouble() != null || standing == CaptureStanding.FAILED) {
            return Phase.TROUBLE;
        }
        if (turn().ordered()) {
            return Phase.TAKING;
        }
        if (choice == null || !waitsForAnAnswer() || isOverruled()) {
            return Phase.THINKING;
        }
        if (clearance.bar() != null) {
            return Phase.BARRED;
        }
        if (choice.move().ends()) {
            return Phase.SHORT;
        }
        if (needsTurning()) {
            return Phase.TURN;
        }
        return isOlderThan(HousePolicy.over(CapturePolicy.STANDARD).pause().longest())
                        && !journal.accepted().isEmpty()
                ? Phase.BREAK
                : Phase.VIEW;
    }

    String id() {
        return session.id();
    }

    Session.Turn turn() {
        return session.turn();
    }

    Drive drive() {
        return session.terms().drive();
    }

    /** Those in force now. */
    Limits limits() {
        boolean mayTurnOver = clearance.mayTurnOver() && !interventions.declinedTurning();
        return new Limits(session.terms().coverage(), Limits.STANDARD.mostViews(), mayTurnOver);
    }

    boolean waitsForAnAnswer() {
        return standing == CaptureStanding.AWAITING_VIEW || standing == CaptureStanding.AWAITING_DECISION;
    }

    /** Whether the rules' last choice no longer holds. */
    boolean isOverruled() {
        return interventions.finished() || limits().mayTurnOver() != session.mayTurnOver();
    }

    /** Whether the rig has yet to begin on its order, and must not now. */
    boolean orderIsVoid() {
        return turn().ordered()
                && turn().claimedBy() == null
                && (isOverruled() || clearance.bar() != null || orderHasLapsed());
    }

    boolean orderHasLapsed() {
        return isOlderThan(ORDER_LAPSES);
    }

    /** A view must have been chosen. */
    int stopNumber() {
        return Objects.requireNonNull(choice).move().stop();
    }

    Stop stop() {
        return greeting.rig().stops().get(stopNumber());
    }

    /** How the object stands now; null on a rig that has no mounts. */
    @Nullable
    String mount() {
        return interventions.mount().orElseGet(this::firstMount);
    }

    @Nullable
    String firstMount() {
        return greeting.rig().stops().stream()
                .map(Stop::mount)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Whether the rig's station is the kind that the capture began with, with the same stops and camera. */
    boolean stationFits() {
        RecordedRig.Link station = rig.station();
        if (station == null || !drive().takesViews()) {
            return rig.drive() == Drive.FOLDER;
        }
        return station.drive() == drive() && session.terms().greetingSha256().equals(station.greetingSha256());
    }

    /** Whether its scans are to become a model. */
    boolean counts() {
        return !drive().isSimulated() || rig.kind() == RecordedRig.Kind.DEMONSTRATION;
    }

    private boolean needsTurning() {
        return stop().mount() != null && !Objects.equals(stop().mount(), mount());
    }

    private boolean isOlderThan(Duration age) {
        return turn().since().plus(age).isBefore(Instant.now());
    }
}
