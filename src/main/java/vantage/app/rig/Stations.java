package vantage.app.rig;

import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.rig.RecordedRig.Link;
import vantage.sensor.rig.Protocol;

/** Which station has charge of each rig, and whether it can be heard. */
@Component
public final class Stations {
    /** A station asks for work every second or so. */
    private static final Duration SILENCE = Duration.ofSeconds(8);

    private static final int LONGEST_NOTE = 300;

    private final Rigs rigs;
    private final Greetings greetings;
    private final Map<String, Heard> heard = new ConcurrentHashMap<>();

    /**
     * How a rig's station is.
     *
     * @param note what it wants the person at the rig to know; mostly empty
     */
    public record Presence(boolean connected, String note) {}

    private record Heard(Instant at, String note) {}

    Stations(Rigs rigs, Greetings greetings) {
        this.rigs = rigs;
        this.greetings = greetings;
    }

    /** Null if the rig has no station. */
    public @Nullable Presence of(RecordedRig rig) {
        return rig.station() == null ? null : presenceAt(rig);
    }

    public Presence presenceAt(RecordedRig rig) {
        Heard last = heard.get(rig.id());
        return last != null && last.at().plus(SILENCE).isAfter(Instant.now())
                ? new Presence(true, last.note())
                : new Presence(false, "");
    }

    /**
     * Gives a station charge of a rig, unless another that can still be heard has it.
     *
     * @param greeting in the rig protocol's words; passed over for a station that watches a folder
     */
    public synchronized void join(String rigId, String stationId, Drive drive, byte[] greeting) {
        RecordedRig rig = rigs.get(rigId);
        if (rig.kind() != RecordedRig.Kind.REAL || !drive.hasStation()) {
            throw new BadInputException("A station drives a real rig, by a program, a folder or its simulator.");
        }
        if (!isInCharge(rig, stationId) && presenceAt(rig).connected()) {
            throw new BadInputException("Another station is connected to " + rig.name() + ". Stop that one first.");
        }
        try {
            String kept = drive.takesViews() ? greetings.keep(Protocol.greeting(greeting)) : null;
            rigs.link(rigId, new Link(stationId, drive, kept));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("The rig's greeting cannot be used: " + e.getMessage() + ".", e);
        }
        heard.put(rigId, new Heard(Instant.now(), ""));
    }

    /** Notes that a station has called, and refuses one that has no charge of the rig. */
    public RecordedRig hear(String rigId, String stationId, String note) {
        RecordedRig rig = rigs.get(rigId);
        if (!isInCharge(rig, stationId)) {
            throw new BadInputException("This station no longer has charge of " + rig.name() + ".");
        }
        heard.put(rigId, new Heard(Instant.now(), StringUtils.abbreviate(note, LONGEST_NOTE)));
        return rig;
    }

    /** Makes the rig one that is worked by hand, until a station joins again. */
    public synchronized void dismiss(String rigId) {
        rigs.link(rigs.get(rigId).id(), null);
        heard.remove(rigId);
    }

    private static boolean isInCharge(RecordedRig rig, String stationId) {
        Link link = rig.station();
        return link != null && link.id().equals(stationId);
    }
}
