package vantage.app.capture.live;

import java.util.Optional;
import org.springframework.stereotype.Component;
import vantage.app.custody.OnRigs;
import vantage.app.rig.Rigs;

/** Tells custody which objects the captures hold. */
@Component
final class Occupancy implements OnRigs {
    private final Sessions sessions;
    private final Rigs rigs;

    Occupancy(Sessions sessions, Rigs rigs) {
        this.sessions = sessions;
        this.rigs = rigs;
    }

    @Override
    public Optional<String> rigHolding(String number) {
        return sessions.latestOf(number)
                .filter(session ->
                        session.outcome() == null && !session.terms().drive().isSimulated())
                .map(session -> rigs.get(session.rigId()).name());
    }
}
