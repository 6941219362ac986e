package vantage.app.inventory;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vantage.rules.technique.brief.Restriction;

/**
 * Where an object is, and what may be done to it.
 *
 * @param unreadRestrictions a conservator's words that were not understood. They may forbid anything, so no work on the
 *     object may be planned until a person has read them
 * @param notes the remarks, a line for each column under its heading. They forbid nothing more, but may well tell of a
 *     weakness, so they are shown to whoever handles the object
 */
public record Care(
        @Nullable String location,
        @Nullable Boolean movable,
        Set<Restriction> restrictions,
        List<String> unreadRestrictions,
        @Nullable String notes) {
    public Care {
        restrictions = Ordered.copyOf(restrictions);
        unreadRestrictions = List.copyOf(unreadRestrictions);
    }
}
