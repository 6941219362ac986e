package vantage.engine.change;

import java.util.Arrays;
import java.util.stream.IntStream;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.work.Workers;

/** One of two surfaces that lie in one frame, with the height over the other of places spread evenly on its measured part. */
final class Side {
    static final int PLACES = 100_000;

    /** A change counts where most of so many neighbouring places show it. A lone one is noise. */
    private static final int PATCH = 9;

    final Gauge own;
    final Gauge other;
    final PointCloud places;
    final double[] heights;
    private final KdTree tree;

    Side(Gauge own, Gauge other, Workers workers) {
        this.own = own;
        this.other = other;
        places = AreaSample.of(own.mesh, PLACES).measured(own.mesh);
        heights = other.heights(places, Pose.IDENTITY, workers);
        tree = new KdTree(places);
    }

    static Neighbours scratch() {
        return new Neighbours(PATCH);
    }

    /** The distances of the places that could be compared. */
    double[] distances() {
        return Arrays.stream(heights).filter(Double::isFinite).map(Math::abs).toArray();
    }

    /** 1 where this surface stands out of the other by more than {@code level}, −1 where it lies within, and else 0. */
    int changeAt(Vec3 position, double height, double level, Neighbours near) {
        if (!(Math.abs(height) > level)) {
            return 0;
        }
        int sign = height > 0 ? 1 : -1;
        Vec3 offset = position.minus(places.origin());
        tree.nearest((float) offset.x(), (float) offset.y(), (float) offset.z(), near);
        int agreeing = 0;
        for (int rank = 0; rank < near.size(); rank++) {
            agreeing += sign * heights[near.point(rank)] > level ? 1 : 0;
        }
        return 2 * agreeing > PATCH ? sign : 0;
    }

    PointCloud changed(double level) {
        Neighbours near = scratch();
        return places.select(IntStream.range(0, places.size())
                .filter(place -> changeAt(places.position(place), heights[place], level, near) != 0)
                .toArray());
    }
}
