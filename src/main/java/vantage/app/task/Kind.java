package vantage.app.task;

import java.util.Optional;
import vantage.app.custody.Activity;
import vantage.app.web.Caller;
import vantage.app.web.Role;

/** The kinds of task, the most pressing first. */
public enum Kind {
    /** An object came back in another condition than it left in. */
    CONDITION,
    /** Somebody asks whether a restriction is needed. */
    QUERY,
    /** A restriction is in words that only a conservator can weigh. */
    UNREAD,
    PLAN,
    /** A capture is under way, so the object is on a rig. */
    CAPTURE,
    FAILED,
    ALIGN,
    /** Its scans allow no model. */
    RESCAN,
    SENT_BACK,
    REVIEW,
    SCAN;

    public boolean waitsFor(Caller caller) {
        return switch (this) {
            case CONDITION, QUERY, UNREAD -> caller.is(Role.CONSERVATOR);
            case PLAN -> caller.is(Role.MANAGER);
            case FAILED -> caller.is(Role.MANAGER, Role.TECHNICIAN);
            case CAPTURE, ALIGN, RESCAN, SENT_BACK, SCAN -> caller.is(Role.TECHNICIAN);
            case REVIEW -> caller.is(Role.REGISTRAR);
        };
    }

    /** What its timer counts as. Approving a plan is work on no one object, and has none. */
    public Optional<Activity> activity() {
        return switch (this) {
            case CONDITION, QUERY, UNREAD -> Optional.of(Activity.CONSERVING);
            case CAPTURE, RESCAN, SCAN -> Optional.of(Activity.SCANNING);
            case FAILED, ALIGN, SENT_BACK -> Optional.of(Activity.PROCESSING);
            case REVIEW -> Optional.of(Activity.REVIEWING);
            case PLAN -> Optional.empty();
        };
    }
}
