package vantage.engine.register;

import java.util.stream.IntStream;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * What a finger would feel, and an eye see, as a piece slides beneath them: at each point of the fine level, how fast
 * the height and the colour change. Rings and bands that run with the slide leave no trace, and nor does noise.
 */
final class Trace {
    /** Channel 0 is relief, and the rest are those of {@link Paint}. */
    private static final int CHANNELS = 1 + Paint.CHANNELS;

    /** A slope counts from this many times the roughness across one cell, which noise seldom gives. */
    private static final double LEAST_SLOPE = 3;

    /** A colour counts from this change across one cell, which shading seldom gives. */
    private static final double LEAST_CONTRAST = 0.08;

    /** This share of an edge in the colour may seem to cross the slide when it runs along it. */
    private static final double SKEW = 0.3;

    private static final int MOST_MARKED = 400;

    /** The two kinds of mark, and the channels of each. */
    enum Kind {
        RELIEF(0, 1),
        PAINT(1, CHANNELS);

        private final int first;
        private final int end;

        Kind(int first, int end) {
            this.first = first;
            this.end = end;
        }
    }

    /**
     * Sums over the marks of one trace that lie on the other piece.
     *
     * @param shared of the products of the two traces
     * @param own of the squares of the first
     * @param matches how many points the agreement rests on, as if they all had an equal part in it
     */
    record Sums(double shared, double own, double matches) {}

    private final Level level;
    private final Kind kind;
    private final float[] changes;
    private final int[] marked;

    /** Takes a slide in the piece's own frame. */
    Trace(Piece piece, Slide slide, Kind kind) {
        this.kind = kind;
        level = piece.fine;
        PointCloud points = level.points();
        Paint paint = piece.paint();
        changes = new float[CHANNELS * points.size()];
        for (int point = 0; point < points.size(); point++) {
            Vec3 way = slide.velocityAt(points.offset(point)).unit();
            for (int channel = kind.first; channel < kind.end; channel++) {
                changes[CHANNELS * point + channel] = channel == 0
                        ? beyond(points.normal(point).dot(way), LEAST_SLOPE * piece.roughness / level.cell())
                        : contrast(paint.gradient(point, channel - 1).times(level.cell()), way);
            }
        }
        int[] all = IntStream.range(0, points.size())
                .filter(point -> product(point, this, point) > 0)
                .toArray();
        marked = IntStream.of(PointCloud.spread(all.length, MOST_MARKED))
                .map(k -> all[k])
                .toArray();
    }

    int marks() {
        return marked.length;
    }

    Sums on(Trace other, Pose otherFromThis) {
        PointCloud points = level.points();
        var scratch = new Neighbours(1);
        double shared = 0;
        double squares = Double.MIN_NORMAL;
        double own = Double.MIN_NORMAL;
        for (int point : marked) {
            Vec3 at = otherFromThis.apply(points.offset(point));
            int partner = other.level
                    .search()
                    .nearest(
                            (float) at.x(),
                            (float) at.y(),
                            (float) at.z(),
                            (float) (1.5 * other.level.cell()),
                            scratch);
            if (partner >= 0
                    && other.level.points().normal(partner).dot(otherFromThis.rotate(points.normal(point))) > 0) {
                double product = product(point, other, partner);
                shared += product;
                squares += product * product;
                own += product(point, this, point);
            }
        }
        return new Sums(shared, own, shared * shared / squares);
    }

    private double product(int point, Trace other, int partner) {
        double sum = 0;
        for (int channel = kind.first; channel < kind.end; channel++) {
            sum += changes[CHANNELS * point + channel] * other.changes[CHANNELS * partner + channel];
        }
        return sum;
    }

    private static float contrast(Vec3 gradient, Vec3 way) {
        return beyond(gradient.dot(way), LEAST_CONTRAST + SKEW * gradient.length());
    }

    /** Rises from 0 at the floor towards 1, so that one wild point cannot outweigh a faint mark. */
    private static float beyond(double value, double floor) {
        return (float) (Math.signum(value) * Math.max(0, 1 - floor / Math.abs(value)));
    }
}
