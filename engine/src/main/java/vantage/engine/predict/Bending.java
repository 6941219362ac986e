package vantage.engine.predict;

import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/**
 * Bends a guess onto the measured surface. Points that have a measured counterpart are pulled onto it, and the pull
 * fades smoothly into the parts that have none, so the guess leaves the edge of the scans without a step.
 */
final class Bending {
    /** In cells, for each round: how far a counterpart may be. A pull is felt about twice as far. */
    private static final double[] REACHES = {4, 2};

    private static final int PULLS = 700;
    private static final int NEAREST_PULLS = 6;

    /** The weight of staying put, beside 1 for a pull at no distance. */
    private static final double STIFFNESS = 0.05;

    private Bending() {}

    static PointCloud onto(Knowledge known, PointCloud guessed) {
        PointCloud bent = guessed;
        for (double reach : REACHES) {
            bent = bend(known, bent, (float) (reach * known.cell()));
        }
        return bent;
    }

    private static PointCloud bend(Knowledge known, PointCloud guessed, float reach) {
        PointCloud pulls = pulls(known.surface().sample(PULLS), guessed, reach);
        if (pulls.size() == 0) {
            return guessed;
        }
        var tree = new KdTree(pulls);
        var near = new Neighbours(NEAREST_PULLS);
        float[] offsets = new float[3 * guessed.size()];
        for (int point = 0; point < guessed.size(); point++) {
            tree.nearest(guessed.x(point), guessed.y(point), guessed.z(point), 4 * reach, near);
            double x = 0;
            double y = 0;
            double z = 0;
            double weights = STIFFNESS;
            for (int rank = 0; rank < near.size(); rank++) {
                double fade = 1 / (1 + near.distanceSquared(rank) / (reach * reach));
                x += pulls.normalX(near.point(rank)) * (fade * fade);
                y += pulls.normalY(near.point(rank)) * (fade * fade);
                z += pulls.normalZ(near.point(rank)) * (fade * fade);
                weights += fade * fade;
            }
            guessed.offset(point).plus(new Vec3(x, y, z).times(1 / weights)).writeTo(offsets, point);
        }
        return guessed.withOffsets(offsets);
    }

    /** Places on the guess, each with the shift that takes it to its counterpart in the stead of a normal. */
    private static PointCloud pulls(PointCloud measured, PointCloud guessed, float reach) {
        var tree = new KdTree(guessed);
        var near = new Neighbours(4);
        var pulls = new OrientedPoints();
        for (int point = 0; point < measured.size(); point++) {
            tree.nearest(measured.x(point), measured.y(point), measured.z(point), reach, near);
            Vec3 normal = measured.normal(point);
            for (int rank = 0; rank < near.size(); rank++) {
                Vec3 place = guessed.offset(near.point(rank));
                if (Math.abs(guessed.normal(near.point(rank)).dot(normal)) > 0.8) {
                    pulls.add(
                            place,
                            normal.times(measured.offset(point).minus(place).dot(normal)));
                    break;
                }
            }
        }
        return pulls.cloud();
    }
}
