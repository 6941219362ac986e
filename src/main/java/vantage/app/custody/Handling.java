package vantage.app.custody;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.Prohibition;
import vantage.app.web.Caller;
import vantage.app.web.Role;

/**
 * What a person must know before they touch an object.
 *
 * @param listed whether an inventory has it; if none does, its restrictions are unknown rather than none
 * @param location its place in the store
 * @param hold why no work may be done on it now; null if it may
 * @param advice a conservator's, which forbids nothing
 * @param notes the inventory's remarks, which forbid nothing either
 * @param changes of its condition, which no conservator has yet looked at
 * @param checkOut null while it is in the store
 */
public record Handling(
        String number,
        boolean listed,
        @Nullable String location,
        List<Limit> limits,
        @Nullable String hold,
        @Nullable Statement advice,
        @Nullable String notes,
        List<Referral> changes,
        @Nullable CheckOut checkOut) {
    /**
     * A restriction that is in force.
     *
     * @param reason null for one that came with the inventory
     * @param query null unless one waits for a conservator
     */
    public record Limit(
            Prohibition restriction,
            @Nullable Statement reason,
            @Nullable Referral query) {}

    public boolean forbids(Prohibition.Kind kind) {
        return limits.stream().anyMatch(limit -> limit.restriction().kind() == kind);
    }

    /** Words that no conservator has read may forbid anything, so they count as a ban on handling. */
    public boolean mayLeaveWith(Caller caller) {
        boolean handsOff = forbids(Prohibition.Kind.NO_HANDLING) || forbids(Prohibition.Kind.UNREAD);
        return !forbids(Prohibition.Kind.NO_MOVING) && (!handsOff || caller.is(Role.CONSERVATOR));
    }
}
