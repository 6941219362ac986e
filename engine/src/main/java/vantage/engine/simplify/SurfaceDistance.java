package vantage.engine.simplify;

import java.util.Arrays;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.work.Workers;

/**
 * How far two surfaces lie from each other, in their own units. It is measured both ways, since a lost spike shows in
 * only one and a bridged gap only in the other.
 *
 * @param fromOriginal from places on the original to the nearest on the copy
 * @param fromCopy from places on the copy to the nearest on the original
 */
public record SurfaceDistance(OneWay fromOriginal, OneWay fromCopy) {
    private static final int SAMPLES = 40_000;

    /** Figures over places spread evenly by area. The maximum is that of the sample, so the true one may be greater. */
    public record OneWay(double mean, double percentile95, double max) {}

    /** Both meshes must have a triangle. The same meshes always give the same sample. */
    public static SurfaceDistance between(Mesh original, Mesh copy, Workers workers) {
        if (original.triangleCount() == 0 || copy.triangleCount() == 0) {
            throw new IllegalArgumentException("there is no distance to a mesh without triangles");
        }
        var ways =
                workers.map(2, way -> way == 0 ? measure(original, copy, workers) : measure(copy, original, workers));
        return new SurfaceDistance(ways.get(0), ways.get(1));
    }

    /** The greater of the two means. */
    public double mean() {
        return Math.max(fromOriginal.mean, fromCopy.mean);
    }

    /** The greater of the two 95th percentiles. */
    public double percentile95() {
        return Math.max(fromOriginal.percentile95, fromCopy.percentile95);
    }

    public double max() {
        return Math.max(fromOriginal.max, fromCopy.max);
    }

    private static OneWay measure(Mesh from, Mesh to, Workers workers) {
        PointCloud places = AreaSample.of(from, SAMPLES).places();
        Vec3 shift = from.vertices().origin().minus(to.vertices().origin());
        var tree = new TriangleTree(to);
        double[] distances = new double[SAMPLES];
        workers.forEachChunk(SAMPLES, (first, end) -> {
            var hit = new Hit();
            for (int k = first; k < end; k++) {
                Vec3 place = places.offset(k).plus(shift);
                tree.closest(place.x(), place.y(), place.z(), Double.POSITIVE_INFINITY, hit);
                distances[k] = hit.distance();
            }
        });
        Arrays.sort(distances);
        return new OneWay(
                Arrays.stream(distances).sum() / SAMPLES, distances[SAMPLES * 95 / 100], distances[SAMPLES - 1]);
    }
}
