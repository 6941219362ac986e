package vantage.app.station;

import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;

/**
 * What came of an order.
 *
 * @param words the name of the scan's file, or else the reason
 */
record Answer(Kind kind, String words, @Nullable Pose roughRigFromCamera) {
    enum Kind {
        SCAN,
        BLOCKED,
        FAILURE
    }

    static Answer failure(String reason) {
        return new Answer(Kind.FAILURE, reason, null);
    }
}
