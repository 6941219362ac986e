package vantage.app.capture.live;

import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.capture.account.View;
import vantage.app.rig.RecordedRig;
import vantage.app.rig.Stations;
import vantage.app.station.Order;
import vantage.sensor.rig.Reply;

/** What the service asks of stations, and what they answer. Any answer may be sent twice. */
@Component
public final class Orders {
    private static final int LONGEST_WORDS = 3_000;

    private final Situations situations;
    private final Sessions sessions;
    private final ScanInbox inbox;
    private final Stations stations;
    private final Tender tender;

    /** A station that answers an order. */
    public record Answerer(String stationId, String captureId, int turn) {}

    Orders(Situations situations, Sessions sessions, ScanInbox inbox, Stations stations, Tender tender) {
        this.situations = situations;
        this.sessions = sessions;
        this.inbox = inbox;
        this.stations = stations;
        this.tender = tender;
    }

    /** The view that this station is to take or wait for, if there is one. */
    public Optional<Order> current(String rigId, String stationId, String note) {
        RecordedRig rig = stations.hear(rigId, stationId, note);
        return sessions.onRig(rig.id())
                .map(session -> tender.lookAt(session.id()))
                .filter(Orders::awaitsStation)
                .map(now -> new Order(
                        now.id(),
                        now.turn().number(),
                        now.stopNumber(),
                        now.session().number(),
                        now.stop().label(),
                        now.turn().since()));
    }

    /** The last word before the rig moves. Only one station ever gets it, and only while the order is fresh. */
    public void claim(Answerer from) {
        answer(from, now -> {
            requireUnclaimedByOthers(now, from);
            if (now.clearance().bar() != null || now.isOverruled() || now.orderHasLapsed()) {
                throw new BadInputException("The view may no longer be taken. Ask for it again.");
            }
            sessions.save(now.id(), now.turn().claimed(from.stationId()));
        });
    }

    public void scanned(Answerer from, Reply.Scanned scan) {
        Situation before = situations.of(from.captureId());
        stations.hear(before.rig().id(), from.stationId(), "");
        inbox.admit(before, from.turn(), scan, now -> {
            requireAwaited(now, from);
            requireUnclaimedByOthers(now, from);
        });
        tender.nudge(from.captureId());
    }

    public void blocked(Answerer from, String reason) {
        answer(from, now -> {
            requireUnclaimedByOthers(now, from);
            situations.answer(now, null, View.blockedByRig(shortened(reason)));
        });
    }

    /** The view is not asked for again until a person does so. A station may also say this of the one that it replaced. */
    public void failed(Answerer from, String reason) {
        answer(from, now -> sessions.save(now.id(), now.turn().failed(shortened(reason))));
    }

    private void answer(Answerer from, Consumer<Situation> act) {
        situations.change(from.captureId(), now -> {
            stations.hear(now.rig().id(), from.stationId(), "");
            requireAwaited(now, from);
            act.accept(now);
        });
        tender.nudge(from.captureId());
    }

    private static void requireAwaited(Situation now, Answerer from) {
        if (from.turn() != now.turn().number() || !awaitsStation(now)) {
            throw new BadInputException("The capture no longer waits for that view.");
        }
    }

    private static void requireUnclaimedByOthers(Situation now, Answerer from) {
        String claimant = now.turn().claimedBy();
        if (claimant != null && !claimant.equals(from.stationId())) {
            throw new BadInputException(
                    "Another station began to take this view. Check the object and the rig before you ask again.");
        }
    }

    private static boolean awaitsStation(Situation now) {
        Phase phase = now.phase();
        return now.stationFits()
                && (now.drive().takesViews() ? phase == Phase.TAKING : phase == Phase.VIEW || phase == Phase.BREAK);
    }

    private static String shortened(String words) {
        return words.isBlank() ? "No reason was given." : StringUtils.abbreviate(words.strip(), LONGEST_WORDS);
    }
}
