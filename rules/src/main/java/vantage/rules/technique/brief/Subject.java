package vantage.rules.technique.brief;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vantage.rules.delivery.Purpose;

/**
 * What is known of an object, without its name, so that like objects are equal. What nobody said is null or empty.
 *
 * @param sidesMm up to three sides, largest first
 * @param sizeDoubt why there are no sides, as a sentence
 * @param flatKind whether it is of a kind that is flat, such as a coin, a print or a carpet
 * @param mainly how its chief material treats light
 * @param anywhere the same for all its materials
 * @param finishSeen whether a person recorded the finish, which is otherwise inferred from the materials
 * @param unreadRestriction whether some of the conservator's words were not understood, and so may forbid anything
 */
public record Subject(
        List<Double> sidesMm,
        String sizeDoubt,
        double weightKg,
        int parts,
        boolean flatKind,
        Set<Surface> mainly,
        Set<Surface> anywhere,
        boolean finishSeen,
        Purpose purpose,
        @Nullable Double detailMm,
        @Nullable Boolean colour,
        @Nullable Boolean movable,
        Set<Restriction> restrictions,
        boolean unreadRestriction) {
    public Subject {
        sidesMm = List.copyOf(sidesMm);
        mainly = Set.copyOf(mainly);
        anywhere = Set.copyOf(anywhere);
        restrictions = Set.copyOf(restrictions);
    }

    public boolean measured() {
        return !sidesMm.isEmpty();
    }

    /** The largest side, or 0. */
    public double sizeMm() {
        return measured() ? sidesMm.get(0) : 0;
    }

    /** Whether all three sides are known, and the least is more than this share of the middle one. */
    public boolean thickerThan(double share) {
        return sidesMm.size() == 3 && sidesMm.get(2) > share * sidesMm.get(1);
    }

    /** Whether all three sides are known, and the middle one is at least this share of the largest. */
    public boolean broaderThan(double share) {
        return sidesMm.size() == 3 && sidesMm.get(1) >= share * sidesMm.get(0);
    }

    /** Whether somebody said that it must stay where it is. */
    public boolean pinned() {
        return Boolean.FALSE.equals(movable) || restrictions.contains(Restriction.NO_HANDLING);
    }
}
