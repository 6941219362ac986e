package vantage.engine.change;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;

/**
 * Two digitisations of one object, laid over each other by the parts that did not change. Surface that either one filled
 * in, or left out, is not compared. Lengths are in the meshes' unit.
 */
public final class Comparison {
    /** Coordinates in single precision, moved and moved back, differ by about this share of the object's size. */
    private static final double ROUNDING = 2e-6;

    private final Pose beforeFromAfter;
    private final Side before;
    private final Side after;
    private final Workers workers;

    /** Both meshes are wound outwards, and their triangles share the vertices at which they meet. */
    public Comparison(Mesh earlier, Mesh later, Pose roughly, Workers workers) {
        var earlierGauge = new Gauge(earlier);
        beforeFromAfter = Settling.beforeFromAfter(
                earlierGauge, AreaSample.of(later, Side.PLACES).measured(later), roughly, workers);
        var laterGauge = new Gauge(later.withVertices(later.vertices().moved(beforeFromAfter)));
        before = new Side(earlierGauge, laterGauge, workers);
        after = new Side(laterGauge, earlierGauge, workers);
        this.workers = workers;
    }

    public Pose beforeFromAfter() {
        return beforeFromAfter;
    }

    /** Of the whole earlier surface. */
    public double comparedShare() {
        return (double) before.distances().length / Side.PLACES;
    }

    /** The standard deviation of the distance between the surfaces, where they did not change. */
    public double noise() {
        return Math.max(Agreement.of(before.heights).spread(), ROUNDING * size());
    }

    /** The diagonal of the earlier surface's box. */
    public double size() {
        return before.own.mesh.vertices().bounds().diagonal();
    }

    /** The distance that this share of the compared places, on both surfaces, lies within. */
    public double distance(double share) {
        return Quantiles.of(
                DoubleStream.concat(Arrays.stream(before.distances()), Arrays.stream(after.distances()))
                        .toArray(),
                share);
    }

    public Change beyond(double level) {
        PointCloud changedBefore = before.changed(level);
        PointCloud changed = PointCloud.joined(List.of(changedBefore, after.changed(level)));
        if (changed.size() == 0) {
            return new Change(0, 0, 0);
        }
        Vec3 margin = new Vec3(1, 1, 1).times(size() / 100);
        var box = new Bounds(
                changed.bounds().min().minus(margin), changed.bounds().max().plus(margin));
        Soundings.Volumes volumes = Soundings.within(box, before, after, level, workers);
        return new Change(
                (double) changedBefore.size() / Math.max(1, before.distances().length),
                volumes.lost(),
                volumes.gained());
    }

    /** For each vertex of the earlier mesh: how much was lost there, negative for a gain, 0 within the level, NaN if unknown. */
    public double[] losses(double level) {
        Mesh mesh = before.own.mesh;
        double[] losses = before.other.heights(mesh.vertices(), Pose.IDENTITY, workers);
        workers.forEachChunk(losses.length, (from, to) -> {
            Neighbours near = Side.scratch();
            for (int vertex = from; vertex < to; vertex++) {
                if (mesh.isFilled(vertex)) {
                    losses[vertex] = Double.NaN;
                } else if (before.changeAt(mesh.vertices().position(vertex), losses[vertex], level, near) == 0) {
                    losses[vertex] *= 0; // what is unknown stays so
                }
            }
        });
        return losses;
    }
}
