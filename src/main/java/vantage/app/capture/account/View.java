package vantage.app.capture.account;

import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;
import vantage.ontology.account.Decision;

/**
 * A view that was asked for, and what came of it.
 *
 * @param taskId of the process engine's task that asked
 * @param scan null if the view was blocked
 * @param ruling why it was blocked, placed or refused; null until the scan has been judged
 */
public record View(
        String taskId,
        Choice choice,
        @Nullable StoredScan scan,
        boolean accepted,
        @Nullable Decision ruling) {
    /** A scan in the file store, just as the rig gave it. In a capture that has ended, an erasure may clear the hash. */
    public record StoredScan(
            String name, String sha256, @Nullable Pose roughRigFromCamera) {}

    public static Decision blockedByRig(String reason) {
        return new Decision("The rig has the last word", "Blocked", reason);
    }

    /** Why a view was blocked is in a person's or a rig's own words, which are not for publishing. */
    public View forTheRecords() {
        return scan != null || ruling == null
                ? this
                : judged(
                        false,
                        new Decision(ruling.rule(), ruling.outcome(), "The view was not taken.")
                                .confiding(ruling.reason()));
    }

    /** Whether it gave a scan that the rules have judged, and would not use. */
    public boolean refused() {
        return scan != null && ruling != null && !accepted;
    }

    public int stop() {
        return choice.move().stop();
    }

    public View judged(boolean placed, Decision why) {
        return new View(taskId, choice, scan, placed, why);
    }
}
