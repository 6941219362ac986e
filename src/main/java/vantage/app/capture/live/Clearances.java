package vantage.app.capture.live;

import java.util.Optional;
import org.springframework.stereotype.Component;
import vantage.app.custody.Custody;
import vantage.app.custody.Handling;
import vantage.app.production.Directory;
import vantage.app.production.Status;
import vantage.app.rig.Calibrations;
import vantage.app.rig.RecordedRig;
import vantage.rules.handling.Act;
import vantage.rules.handling.Vetoes;

/** Holds an object's handling limits against a rig. It is asked before every view, so a new limit binds at once. */
@Component
final class Clearances {
    private final Custody custody;
    private final Directory directory;
    private final Calibrations calibrations;

    Clearances(Custody custody, Directory directory, Calibrations calibrations) {
        this.custody = custody;
        this.directory = directory;
        this.calibrations = calibrations;
    }

    /** A new restriction also brings a hold, but what it forbids on this rig is the more useful thing to say. */
    Clearance of(String number, RecordedRig rig) {
        Handling handling = custody.of(number);
        return new Clearance(
                barTo(handling, rig).or(() -> barTo(handling)).orElse(null),
                handling.vetoes().allow(Act.TURN_OVER));
    }

    /** Why the object may not be captured on any rig. */
    Optional<String> barTo(Handling handling) {
        if (handling.hold() != null) {
            return Optional.of("This object is on hold. " + handling.hold());
        }
        return handling.vetoes()
                .against(Act.CAPTURE)
                .or(() -> directory
                        .find(handling.number())
                        .filter(entry -> entry.status() == Status.NOT_PLANNED)
                        .map(entry -> "No plan for this object has been approved. A manager must approve one first."));
    }

    /** Why this rig will not do. A simulator touches nothing. */
    Optional<String> barTo(Handling handling, RecordedRig rig) {
        if (rig.kind() != RecordedRig.Kind.REAL) {
            return Optional.empty();
        }
        Vetoes vetoes = handling.vetoes();
        return vetoes.against(Act.SHINE_A_LASER)
                .filter(why -> rig.sheet().laser())
                .map(why -> rig.name() + " uses a laser, so it cannot take this object. " + why)
                .or(() -> vetoes.against(Act.PUT_ON_A_TURNTABLE)
                        .filter(why -> rig.sheet().turntable())
                        .map(why -> rig.name() + " has a turntable, so it cannot take this object. " + why))
                .or(() -> calibrations
                        .inForce(rig)
                        .filter(calibration -> !calibration.passed())
                        .map(failed -> rig.name()
                                + " failed its last calibration. Calibrate it again, and record the result."));
    }
}
