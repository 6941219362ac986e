package vantage.app.custody;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.Prohibition;
import vantage.app.web.Caller;
import vantage.app.web.Role;
import vantage.rules.handling.Act;
import vantage.rules.handling.Restricted;
import vantage.rules.handling.Vetoes;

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

    /** What these restrictions forbid, as the rules see it. */
    public static Vetoes vetoesOf(Collection<Prohibition> restrictions) {
        List<Prohibition.Kind> kinds =
                restrictions.stream().map(Prohibition::kind).toList();
        return Vetoes.under(new Restricted(
                kinds.contains(Prohibition.Kind.NO_LASER),
                kinds.contains(Prohibition.Kind.NO_TURNING_OVER),
                kinds.contains(Prohibition.Kind.NO_HANDLING),
                kinds.contains(Prohibition.Kind.NO_MOVING),
                kinds.contains(Prohibition.Kind.UNREAD)));
    }

    public Vetoes vetoes() {
        return vetoesOf(limits.stream().map(Limit::restriction).toList());
    }

    /** Why this person may not check it out. */
    public Optional<String> barToLeavingWith(Caller caller) {
        return vetoes().against(caller.is(Role.CONSERVATOR) ? Act.CHECK_OUT_AS_CONSERVATOR : Act.CHECK_OUT);
    }
}
