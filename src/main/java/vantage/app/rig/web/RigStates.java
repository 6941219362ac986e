package vantage.app.rig.web;

import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.capture.live.Session;
import vantage.app.capture.live.Sessions;
import vantage.app.rig.Calibrations;
import vantage.app.rig.RecordedRig;
import vantage.app.rig.Rigs;
import vantage.app.rig.Stations;

/** Tells how rigs stand, and keeps one that holds an object from being taken out of use. */
@Component
final class RigStates {
    private final Rigs rigs;
    private final Stations stations;
    private final Calibrations calibrations;
    private final Sessions sessions;

    RigStates(Rigs rigs, Stations stations, Calibrations calibrations, Sessions sessions) {
        this.rigs = rigs;
        this.stations = stations;
        this.calibrations = calibrations;
        this.sessions = sessions;
    }

    RigState of(RecordedRig rig) {
        return new RigState(
                rig.id(),
                rig.kind(),
                rig.sheet(),
                rig.sheet().seal(),
                rig.retired(),
                rig.drive(),
                stations.of(rig),
                calibrations.inForce(rig).orElse(null),
                sessions.onRig(rig.id()).map(Session::number).orElse(null));
    }

    void retire(String id) {
        sessions.onRig(id).ifPresent(capture -> {
            throw new BadInputException("This rig holds " + capture.number() + ". That capture must end first.");
        });
        stations.dismiss(id);
        rigs.retire(id);
    }
}
