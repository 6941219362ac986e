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
 * How far two surfaces lie from each other, in their own units, over places spread evenly by area.
 *
 * @param max that of the sample, so the true one may be greater
 */
public record SurfaceDistance(double mean, double percentile95, double max) {
    private static final int SAMPLES = 40_000;

    /**
     * Each figure is the greater of the two ways, since a lost spike shows in only one and a bridged gap only in the other.
     * Both meshes must have a triangle. The same meshes always give the same sample.
     */
    public static SurfaceDistance between(Mesh original, Mesh copy, Workers workers) {
        if (original.triangleCount() == 0 || copy.triangleCount() == 0) {
            throw new IllegalArgumentException("there is no distance to a mesh without triangles");
        }
        var ways = workers.map(2, way -> way == 0 ? oneWay(original, copy, workers) : oneWay(copy, original, workers));
        SurfaceDistance there = ways.get(0);
        SurfaceDistance back = ways.get(1);
        return new SurfaceDistance(
                Math.max(there.mean, back.mean),
                Math.max(there.percentile95, back.percentile95),
                Math.max(there.max, back.max));
    }

    /** From places on one mesh to the nearest on the other. */
    static SurfaceDistance oneWay(Mesh from, Mesh to, Workers workers) {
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
        return new SurfaceDistance(
                Arrays.stream(distances).sum() / SAMPLES, distances[SAMPLES * 95 / 100], distances[SAMPLES - 1]);
    }
}
