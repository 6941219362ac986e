package vantage.engine.register;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.register.Trace.Kind;

/**
 * Two pieces that slide on each other, turned against each other like the dial of a safe until their marks coincide.
 * A small boss or a painted figure hardly changes the gap, so closest points neither find it nor tell when it is missed.
 */
final class Dial {
    /** The cosine of 12°. Shine, shadow and a sensor's own pattern match between views that are nearer than this. */
    private static final double SAME_VIEW = 0.978;

    /** Agreement that rests on this many points counts half. */
    private static final double FEW_MATCHES = 3;

    /** A second slide that is less stiff than this is open too, and marks that pin the first prove nothing. */
    private static final double PINNED = 0.025;

    private static final int MOST_STEPS = 720;
    private static final int MOST_PEAKS = 6;

    private final Piece moving;
    private final Piece fixed;
    private final Pose fixedFromMoving;
    private final List<Slide> slides;

    /** About one cell each, right round. */
    private final int steps;

    Dial(Piece moving, Piece fixed, Pose fixedFromMoving) {
        this.moving = moving;
        this.fixed = fixed;
        this.fixedFromMoving = fixedFromMoving;
        slides = Slide.between(moving, fixed, fixedFromMoving);
        steps = (int) Math.min(MOST_STEPS, 8 + 8 * fixed.radius / fixed.fine.cell());
    }

    /** How the marks agree in the dial's own pose. */
    Marks marks() {
        return isOpenTwoWays() || isOneView() ? Marks.NONE : new Marks(agreement(Kind.RELIEF), agreement(Kind.PAINT));
    }

    /** The poses along the easiest slide at which most marks coincide. */
    List<Pose> peaks() {
        return isOpenTwoWays()
                ? List.of()
                : Stream.of(Kind.values()).flatMap(this::peaks).toList();
    }

    /** The peak nearest to the dial's own pose, within a step. A dial that is set nearly right has a truer axis. */
    Pose sharpened() {
        Kind kind = agreement(Kind.RELIEF) > agreement(Kind.PAINT) ? Kind.RELIEF : Kind.PAINT;
        Trace own = movingTrace(kind);
        Trace other = new Trace(fixed, slides.get(0), kind);
        double before = own.on(other, at(-1)).correlation();
        double middle = own.on(other, at(0)).correlation();
        double after = own.on(other, at(1)).correlation();
        return before + after < 2 * middle
                ? at(Math.max(-1, Math.min(1, summit(before, middle, after))))
                : fixedFromMoving;
    }

    private Stream<Pose> peaks(Kind kind) {
        Trace own = movingTrace(kind);
        Trace other = new Trace(fixed, slides.get(0), kind);
        if (Math.min(own.marks(), other.marks()) < FEW_MATCHES) {
            return Stream.empty();
        }

        double[] shared = IntStream.range(0, steps)
                .mapToDouble(step -> own.on(other, at(step)).shared())
                .toArray();
        double least = Math.max(1, Quantiles.of(shared, 1) / 3);
        return IntStream.range(0, steps)
                .filter(step -> shared[step] > least
                        && shared[step] > shared[(step + 1) % steps]
                        && shared[step] >= shared[(step + steps - 1) % steps])
                .boxed()
                .sorted(Comparator.comparingDouble(step -> -shared[step]))
                .limit(MOST_PEAKS)
                .map(step -> at(
                        step + summit(shared[(step + steps - 1) % steps], shared[step], shared[(step + 1) % steps])));
    }

    /** The correlation of the two traces where the pieces overlap, discounted when few points bear it out. */
    private double agreement(Kind kind) {
        Trace own = movingTrace(kind);
        Trace other = new Trace(fixed, slides.get(0), kind);
        Trace.Sums there = own.on(other, fixedFromMoving);
        Trace.Sums back = other.on(own, fixedFromMoving.inverse());
        double matches = Math.min(there.matches(), back.matches());
        return Math.max(0, Math.min(there.correlation(), back.correlation())) * matches / (matches + FEW_MATCHES);
    }

    private Trace movingTrace(Kind kind) {
        return new Trace(moving, slides.get(0).moved(fixedFromMoving.inverse()), kind);
    }

    private Pose at(double step) {
        return slides.get(0).along(Math.IEEEremainder(2 * step / steps, 2)).times(fixedFromMoving);
    }

    private boolean isOpenTwoWays() {
        return slides.size() < 2 || slides.get(1).stiffness() < PINNED;
    }

    private boolean isOneView() {
        return moving.eye != null
                && fixed.eye != null
                && fixedFromMoving.apply(moving.eye).unit().dot(fixed.eye.unit()) > SAME_VIEW;
    }

    /** Where the parabola through three values, one step apart, is highest: from the middle one. */
    private static double summit(double before, double middle, double after) {
        return (before - after) / (2 * (before - 2 * middle + after));
    }
}
