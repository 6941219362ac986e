package vantage.app.custody;

import vantage.app.web.Caller;
import vantage.app.web.Role;

/** What time is spent on. */
public enum Activity {
    /** From the store to the scanner and back. */
    SCANNING,
    PROCESSING,
    REVIEWING,
    CONSERVING;

    /** The one to offer first. */
    public static Activity usualFor(Caller caller) {
        if (caller.is(Role.TECHNICIAN)) {
            return SCANNING;
        }
        return caller.is(Role.CONSERVATOR) ? CONSERVING : REVIEWING;
    }
}
