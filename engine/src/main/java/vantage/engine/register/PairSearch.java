package vantage.engine.register;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import vantage.engine.math.Pose;
import vantage.engine.work.Workers;

/**
 * The poses in which one piece comes to rest on another. The search starts from descriptor matches and, where the best
 * of those can slide, from stops along the slide. The losers are kept: they show how sure the winner is.
 */
final class PairSearch {
    private static final int GUESSES = 16;

    /** In radii of the piece: a pose that settles further than this from where it was stated is another pose. */
    private static final double FARTHEST_FROM_STATED = 0.5;
    /** Below this stiffness, descriptors cannot be relied on to have found the best place along a slide. */
    private static final double SLIPPERY = 0.1;
    /** A challenge also tries slides that flutes or facets have stiffened this much. */
    private static final double RIDGED = 0.2;

    /** The least ratio of misfits, and the least agreement of marks, that are more than chance. */
    private static final double CLOSER = 1.05;

    private static final double CHANCE_MARKS = 0.4;

    private final Piece moving;
    private final Piece fixed;
    private final Workers workers;
    private final List<Pose> visited = new ArrayList<>();
    private final List<Rest> rests = new ArrayList<>();
    private final Set<Pose> challenged = new HashSet<>();
    private boolean swept;
    private boolean dialled;

    /** A pose that refinement no longer changes. */
    record Rest(Pose fixedFromMoving, Fit fit, Basis basis) {}

    PairSearch(Piece moving, Piece fixed, Workers workers) {
        this.moving = moving;
        this.fixed = fixed;
        this.workers = workers;
        settleFrom(Guesses.between(moving, fixed, GUESSES));
        widest().ifPresent(rest -> settleFrom(stops(rest.fixedFromMoving(), 1, SLIPPERY)));
    }

    /** The distinct rests, most promising first. */
    List<Rest> rests() {
        return rests;
    }

    /** The fits of the rests that are not this pose. */
    List<Fit> rivalsOf(Pose fixedFromMoving) {
        return rests.stream()
                .filter(rest -> !isSame(rest, fixedFromMoving))
                .map(Rest::fit)
                .toList();
    }

    /** Looks harder for rivals to a pose that is about to be trusted. False if that has been done already. */
    boolean challenge(Pose fixedFromMoving) {
        if (!challenged.add(fixedFromMoving)) {
            return false;
        }
        List<Pose> starts = new ArrayList<>(stops(fixedFromMoving, 3, RIDGED));
        Guesses.between(fixed, moving, GUESSES).forEach(guess -> starts.add(guess.inverse()));
        settleFrom(starts);
        return true;
    }

    /** Searches by brute force, as a last resort. False if that has been done already. */
    boolean sweep() {
        boolean first = !swept;
        if (first) {
            swept = true;
            settleFrom(Sweep.over(moving, fixed, workers));
        }
        return first;
    }

    /** Looks for marks along the slide, and from now on measures them in every rest. False if that has been done already. */
    boolean dial() {
        if (dialled) {
            return false;
        }
        dialled = true;
        rests.replaceAll(
                rest -> new Rest(rest.fixedFromMoving(), marked(rest.fit(), rest.fixedFromMoving()), rest.basis()));
        widest().filter(rest -> rest.fit().stiffness() < SLIPPERY).stream()
                .flatMap(rest -> new Dial(moving, fixed, rest.fixedFromMoving()).peaks().stream())
                .map(peak -> new Dial(moving, fixed, Icp.held(moving, fixed, peak)).sharpened())
                .forEach(peak -> keepIfNew(restAt(peak, Basis.SEARCH)));
        sort();
        return true;
    }

    boolean isDialled() {
        return dialled;
    }

    /** The rest that now stands for this pose. */
    Optional<Rest> restLike(Pose fixedFromMoving) {
        return rests.stream().filter(rest -> isSame(rest, fixedFromMoving)).findFirst();
    }

    /** Adds the rest that a stated pose settles into. */
    void state(Pose fixedFromMoving, Basis basis) {
        Pose settled = Icp.held(moving, fixed, fixedFromMoving);
        double moved = moving.apart(settled, fixedFromMoving);
        keepIfNew(restAt(settled, moved < FARTHEST_FROM_STATED * moving.radius ? basis : Basis.SEARCH));
        sort();
    }

    /** The rest that has most surface in close contact, and so shows the slide best. */
    private Optional<Rest> widest() {
        return rests.stream()
                .max(Comparator.comparingDouble(
                        rest -> rest.fit().overlap() / rest.fit().misfit()));
    }

    private List<Pose> stops(Pose fixedFromMoving, int mostSlides, double stiffest) {
        return Slide.between(moving, fixed, fixedFromMoving).stream()
                .limit(mostSlides)
                .filter(slide -> slide.stiffness() < stiffest)
                .flatMap(slide -> slide.stops().stream())
                .map(stop -> stop.times(fixedFromMoving))
                .toList();
    }

    /** Searches from these starts too. */
    void settleFrom(List<Pose> starts) {
        List<Pose> fresh = new ArrayList<>();
        for (Optional<Pose> rough : workers.map(starts.size(), k -> Icp.coarse(moving, fixed, starts.get(k)))) {
            if (rough.isPresent()
                    && visited.stream().allMatch(pose -> moving.apart(pose, rough.get()) > moving.voxel / 2)) {
                visited.add(rough.get());
                fresh.add(rough.get());
            }
        }
        workers.map(fresh.size(), k -> restAt(Icp.fine(moving, fixed, fresh.get(k)), Basis.SEARCH))
                .forEach(this::keepIfNew);
        sort();
    }

    private void sort() {
        rests.sort(Comparator.comparingDouble(rest -> -rest.fit().promise()));
    }

    private Rest restAt(Pose fixedFromMoving, Basis basis) {
        Fit fit = new FitGauge(moving).against(fixed, fixedFromMoving).fit();
        return new Rest(fixedFromMoving, marked(fit, fixedFromMoving), basis);
    }

    private Fit marked(Fit fit, Pose fixedFromMoving) {
        return dialled ? fit.withMarks(new Dial(moving, fixed, fixedFromMoving).marks()) : fit;
    }

    /** Of rests that are the same, the best stays, and takes the firmest basis that any of them had. */
    private void keepIfNew(Rest found) {
        if (found.fit().overlap() == 0) {
            return;
        }
        List<Rest> same = rests.stream()
                .filter(rest -> isSame(rest, found.fixedFromMoving()))
                .toList();
        if (same.stream().allMatch(rest -> isBetter(found, rest))) {
            rests.removeAll(same);
            rests.add(same.stream().reduce(found, PairSearch::withBasisOf));
        } else {
            rests.replaceAll(rest -> same.contains(rest) ? withBasisOf(rest, found) : rest);
        }
    }

    /** Marks tell two rests apart best, and then the gap. Failing both, a stated pose is preferred. */
    private static boolean isBetter(Rest found, Rest known) {
        double ratio = known.fit().misfit() / found.fit().misfit();
        if (Math.max(found.fit().marks().best(), known.fit().marks().best()) > CHANCE_MARKS) {
            return found.fit().marks().best() > known.fit().marks().best();
        }
        return ratio > CLOSER || (ratio * CLOSER > 1 && found.basis().compareTo(known.basis()) < 0);
    }

    private static Rest withBasisOf(Rest rest, Rest other) {
        return other.basis().compareTo(rest.basis()) < 0
                ? new Rest(rest.fixedFromMoving(), rest.fit(), other.basis())
                : rest;
    }

    private boolean isSame(Rest rest, Pose fixedFromMoving) {
        return moving.apart(rest.fixedFromMoving(), fixedFromMoving) < moving.voxel;
    }
}
