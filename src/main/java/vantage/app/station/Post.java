package vantage.app.station;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** A station's place at one rig: its line to the service, its spool, and its voice. */
final class Post {
    private final Line line;
    private final Spool spool;
    private final String stationId;
    private final String rigId;
    private final Consumer<String> screen;
    private volatile String note = "";

    Post(Line line, Spool spool, String rigId, Consumer<String> screen) {
        this.line = line;
        this.spool = spool;
        this.rigId = rigId;
        this.screen = screen;
        stationId = spool.stationId();
    }

    Spool spool() {
        return spool;
    }

    void say(String sentence) {
        screen.accept(sentence);
    }

    /** Says it here, and on the capture page until it is taken back with an empty one. */
    void note(String sentence) {
        if (!sentence.isEmpty() && !sentence.equals(note)) {
            say(sentence);
        }
        note = sentence;
    }

    void join(String drive, byte[] greeting) throws Line.Lost, Line.Refused, InterruptedException {
        line.join(rigId, stationId, drive, greeting);
    }

    /** May be called from any thread. */
    Optional<Order> order() throws Line.Lost, Line.Refused, InterruptedException {
        return line.order(rigId, stationId, note);
    }

    /** Whether the rig may move now. A refusal becomes the answer, since an order that was once claimed never lapses. */
    boolean claim(Order order) throws Line.Lost, IOException, InterruptedException {
        try {
            line.claim(order, stationId);
            return true;
        } catch (Line.Refused refusal) {
            if (!order.equals(spool.order())) {
                spool.hold(order, Answer.failure(Objects.requireNonNull(refusal.getMessage())));
            }
            return false;
        }
    }
}
