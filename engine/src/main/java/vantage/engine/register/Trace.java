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
    private static final int CHANNELS = Grain.CHANNELS;

    /** Relief counts from this many times the roughness across one cell, which noise seldom gives. */
    private static final double LEAST_RELIEF = 1.5;

    /** A colour counts from this change across one cell, which shading seldom gives. */
    private static final double LEAST_CONTRAST = 0.07;

    /** This share of an edge may seem to cross the slide when it runs along it. */
    private static final double SKEW = 0.3;

    private static final int MOST_MARKED = 400;

    /** A trace is read between this many points. */
    private static final int PARTNERS = 3;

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
     * @param correlation the same, from -1 to 1
     * @param matches how many points the agreement rests on, as if they all had an equal part in it
     */
    record Sums(double shared, double correlation, double matches) {}

    private final Level level;
    private final Grain grain;
    private final Kind kind;
    private final float[] changes;
    private final int[] marked;

    /** Takes a slide in the piece's own frame. */
    Trace(Piece piece, Slide slide, Kind kind) {
        this.kind = kind;
        level = piece.fine;
        PointCloud points = level.points();
        grain = piece.grain();
        double least = kind == Kind.RELIEF ? LEAST_RELIEF * piece.roughness : LEAST_CONTRAST;
        changes = new float[CHANNELS * points.size()];
        for (int point = 0; point < points.size(); point++) {
            Vec3 way = slide.velocityAt(points.offset(point)).unit();
            for (int channel = kind.first; channel < kind.end && !grain.isBorder(point); channel++) {
                changes[CHANNELS * point + channel] = change(grain.gradient(point, channel), way, least);
            }
        }
        int[] all = IntStream.range(0, points.size()).filter(this::isMarked).toArray();
        marked = IntStream.of(PointCloud.spread(all.length, MOST_MARKED))
                .map(k -> all[k])
                .toArray();
    }

    int marks() {
        return marked.length;
    }

    Sums on(Trace other, Pose otherFromThis) {
        PointCloud points = level.points();
        var scratch = new Neighbours(PARTNERS);
        double shared = 0;
        double squares = Double.MIN_NORMAL;
        double own = Double.MIN_NORMAL;
        double theirs = Double.MIN_NORMAL;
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
                    && !other.grain.isBorder(partner)
                    && other.level.points().normal(partner).dot(otherFromThis.rotate(points.normal(point))) > 0) {
                double product = 0;
                for (int channel = kind.first; channel < kind.end; channel++) {
                    double here = changes[CHANNELS * point + channel];
                    double there = other.between(scratch, channel);
                    product += here * there;
                    own += here * here;
                    theirs += there * there;
                }
                shared += product;
                squares += product * product;
            }
        }
        return new Sums(shared, shared / Math.sqrt(own) / Math.sqrt(theirs), shared * shared / squares);
    }

    private double between(Neighbours partners, int channel) {
        double sum = 0;
        double weights = 0;
        for (int rank = 0; rank < partners.size(); rank++) {
            double weight = 1 / (Math.sqrt(partners.distanceSquared(rank)) + level.cell() / 10);
            sum += weight * changes[CHANNELS * partners.point(rank) + channel];
            weights += weight;
        }
        return sum / weights;
    }

    private boolean isMarked(int point) {
        return IntStream.range(kind.first, kind.end).anyMatch(channel -> changes[CHANNELS * point + channel] != 0);
    }

    /** Rises from 0 at the floor towards 1, so that one wild point cannot outweigh a faint mark. */
    private static float change(Vec3 gradient, Vec3 way, double least) {
        double along = gradient.dot(way);
        return (float) (Math.signum(along) * Math.max(0, 1 - (least + SKEW * gradient.length()) / Math.abs(along)));
    }
}
