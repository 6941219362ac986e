package vantage.app.station;

import java.io.IOException;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import vantage.sensor.rig.Reply;
import vantage.sensor.rig.RigDriver;
import vantage.sensor.rig.RigException;

/** A rig that takes a view when it is told to. It is told at most once for each order. */
public final class DrivenRig extends Duty {
    private static final String BROKEN_OFF =
            "The station stopped while the rig was taking this view, and has no scan of it."
                    + " Check the object and the rig before you ask again.";

    private final Supplier<RigDriver> starter;
    private final boolean simulated;
    private @Nullable RigDriver driver;
    private boolean introduced;

    /** After a failure the rig is started again, but only when a person next asks for a view, since starting may move it. */
    public DrivenRig(Supplier<RigDriver> starter, boolean simulated) {
        this.starter = starter;
        this.simulated = simulated;
    }

    @Override
    void join(Post post) throws Line.Lost, Line.Refused, InterruptedException {
        if (driver == null) {
            driver = starter.get();
        }
        post.join(simulated ? "SIMULATOR" : "PROGRAM", driver.greeting().spoken());
        introduced = true;
    }

    @Override
    boolean attend(Post post) throws Line.Lost, Line.Refused, IOException, InterruptedException {
        Order order = post.order().orElse(null);
        if (order == null || !post.claim(order)) {
            return false;
        }
        Spool spool = post.spool();
        try {
            if (order.equals(spool.order())) {
                spool.hold(order, Answer.failure(BROKEN_OFF));
            } else if (!introduced) {
                join(post); // the service then says whether the order still holds for this rig
            } else {
                take(order, post);
            }
        } catch (RigException failure) {
            close();
            spool.hold(order, Answer.failure(Objects.requireNonNull(failure.getMessage())));
        }
        return true;
    }

    @Override
    public void close() {
        if (driver != null) {
            driver.close();
        }
        driver = null;
        introduced = false;
    }

    /** The answer for a station that dies meanwhile is written first, and then replaced. */
    private void take(Order order, Post post) throws IOException {
        RigDriver rig = Objects.requireNonNull(driver);
        if (order.stop() < 0 || order.stop() >= rig.greeting().rig().stops().size()) {
            throw new RigException("The service asked for stop " + order.stop() + ", which the rig does not have.");
        }
        Spool spool = post.spool();
        spool.hold(order, Answer.failure(BROKEN_OFF));
        post.say(order.object() + ": " + order.label());
        Reply reply = rig.take(order.stop());
        if (reply instanceof Reply.Scanned scanned) {
            spool.hold(order, scanned, null);
        } else if (reply instanceof Reply.Blocked blocked) {
            spool.hold(order, new Answer(Answer.Kind.BLOCKED, blocked.reason(), null));
        }
    }
}
