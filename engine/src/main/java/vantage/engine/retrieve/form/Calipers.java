package vantage.engine.retrieve.form;

import java.util.Arrays;
import java.util.stream.IntStream;
import vantage.engine.math.Bounds;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;

/** Measures a mesh that stands on the z axis, by rays from outside, so that holes and bad winding do no harm. */
final class Calipers {
    /** Rays from which a median round the axis is taken. */
    private static final int FEW = 16;

    /**
     * They lie alike on both sides of x and y, so it does not matter which way those happen to point. One runs along each,
     * where a model's own frame puts its handles.
     */
    private static final Vec3[] SPOKES = IntStream.range(0, Measures.ROUND)
            .mapToDouble(spoke -> 2 * Math.PI * spoke / Measures.ROUND)
            .mapToObj(angle -> new Vec3(StrictMath.cos(angle), StrictMath.sin(angle), 0))
            .toArray(Vec3[]::new);

    private final TriangleTree tree;
    private final Hit hit = new Hit();
    private final double far;
    private double low;
    private double high;

    private Calipers(Mesh mesh) {
        Bounds bounds = mesh.vertices().bounds();
        tree = new TriangleTree(mesh.withVertices(mesh.vertices().about(Vec3.ZERO)));
        far = bounds.diagonal() + bounds.centre().length();
        low = bounds.min().z();
        high = bounds.max().z();
    }

    static Measures measure(Mesh mesh) {
        var calipers = new Calipers(mesh);
        calipers.closeOnBody();
        return calipers.measures();
    }

    /** The body goes nearly all the way round, so a handle or a spout above the rim adds nothing to its height. */
    private void closeOnBody() {
        int[] solid = IntStream.range(0, Measures.LEVELS)
                .filter(level -> IntStream.range(0, FEW)
                                .filter(k -> radius(level + 0.5, k * Measures.ROUND / FEW) > 0)
                                .count()
                        > 3 * FEW / 4)
                .toArray();
        if (solid.length > FEW / 2) {
            double top = height(solid[solid.length - 1] + 1);
            low = height(solid[0]);
            high = top;
        }
    }

    private Measures measures() {
        double[][] radii = new double[Measures.LEVELS][Measures.ROUND];
        double[] body = new double[Measures.LEVELS];
        for (int level = 0; level < Measures.LEVELS; level++) {
            for (int spoke = 0; spoke < Measures.ROUND; spoke++) {
                radii[level][spoke] = radius(level + 0.5, spoke);
            }
            body[level] = Quantiles.median(radii[level]);
        }
        double least = far / 100;
        double widest = Arrays.stream(body).reduce(least, Math::max);
        double[][] beyond = new double[Measures.BANDS][Measures.ROUND];
        for (int level = 0; level < Measures.LEVELS; level++) {
            double[] band = beyond[level * Measures.BANDS / Measures.LEVELS];
            for (int spoke = 0; spoke < Measures.ROUND; spoke++) {
                band[spoke] = Math.max(band[spoke], (radii[level][spoke] - body[level]) / widest);
            }
            body[level] /= widest;
        }
        return new Measures(
                Math.max(least, high - low) / (2 * widest), body, beyond, depths(widest, -1), depths(widest, 1));
    }

    private double radius(double level, int spoke) {
        Vec3 out = SPOKES[spoke];
        return tree.firstHit(far * out.x(), far * out.y(), height(level), -out.x(), -out.y(), 0, far, hit)
                ? far - hit.distance()
                : 0;
    }

    /** Looks up from the bottom, or down from the top. */
    private double[] depths(double widest, int upwards) {
        double margin = far / 1000;
        double reach = high - low + margin;
        double start = upwards > 0 ? low - margin : high + margin;
        return IntStream.range(0, Measures.RINGS)
                .mapToDouble(ring -> Quantiles.median(FEW, k -> {
                    Vec3 at = SPOKES[k * Measures.ROUND / FEW].times(widest * (ring + 0.5) / Measures.RINGS);
                    return tree.firstHit(at.x(), at.y(), start, 0, 0, upwards, reach, hit)
                            ? Math.max(0, hit.distance() - margin) / reach
                            : 1;
                }))
                .toArray();
    }

    private double height(double level) {
        return low + (high - low) * level / Measures.LEVELS;
    }
}
