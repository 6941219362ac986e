package vantage.engine.clean;

import java.util.function.IntPredicate;
import vantage.engine.cloud.Neighbourhoods;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Scatter3;
import vantage.engine.work.Workers;

/** The plane through the neighbours of each point. A point is left out of its own, so that it cannot pull it near. */
public final class Planes {
    private final PointCloud cloud;
    private final Neighbourhoods around;
    private final float[] normals;
    private final double[] thicknesses;
    private final double[] offPlane;

    public Planes(PointCloud cloud, Neighbourhoods around, Workers workers) {
        this.cloud = cloud;
        this.around = around;
        normals = new float[3 * cloud.size()];
        thicknesses = new double[cloud.size()];
        offPlane = new double[cloud.size()];
        fit(point -> true, new boolean[cloud.size()], workers);
    }

    /** The cloud with a normal for each point, facing either way. */
    public PointCloud unoriented() {
        return cloud.withNormals(normals);
    }

    /** How far neighbours usually lie from their plane. */
    double noise() {
        return Quantiles.median(thicknesses);
    }

    /** Infinite where the neighbours lie on one line. */
    double offPlane(int point) {
        return offPlane[point];
    }

    /** Fits again each plane that has lost a point. */
    void leaveOut(boolean[] gone, Workers workers) {
        fit(point -> hasLostANeighbour(point, gone), gone, workers);
    }

    private void fit(IntPredicate wanted, boolean[] gone, Workers workers) {
        workers.forEachChunk(cloud.size(), (from, to) -> {
            var plane = new Scatter3();
            for (int point = from; point < to; point++) {
                if (wanted.test(point)) {
                    fit(point, gone, plane);
                }
            }
        });
    }

    private void fit(int point, boolean[] gone, Scatter3 plane) {
        plane.clear();
        for (int rank = 0; rank < around.size(); rank++) {
            int other = around.neighbour(point, rank);
            if (!gone[other]) {
                plane.add(
                        cloud.x(other) - cloud.x(point),
                        cloud.y(other) - cloud.y(point),
                        cloud.z(other) - cloud.z(point));
            }
        }
        plane.fit();
        plane.normal().writeTo(normals, point);
        thicknesses[point] = plane.thickness();
        offPlane[point] = plane.isLine() ? Double.POSITIVE_INFINITY : plane.distanceToZero();
    }

    private boolean hasLostANeighbour(int point, boolean[] gone) {
        for (int rank = 0; rank < around.size(); rank++) {
            if (gone[around.neighbour(point, rank)]) {
                return true;
            }
        }
        return false;
    }
}
