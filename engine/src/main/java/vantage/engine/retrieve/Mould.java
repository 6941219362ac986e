package vantage.engine.retrieve;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.TriangleTree;

/**
 * A library model against which a fragment is tried. It is moved and scaled, but never stretched, and only the fragment's
 * own points are judged, since what a fragment lacks says nothing. Any number of threads may use one at once.
 */
public final class Mould {
    /** In radii of the model: a point that is further than this from every point of the skin is off its edge. */
    private static final float ON_SKIN = 0.1f;

    /** In sizes of the fragment: gaps below the first are as good as none, and those above the second are all alike. */
    private static final double FINE_GAP = 0.002;

    private static final double WIDE_GAP = 0.2;

    private static final double DAMPING = 3e-5;
    private static final int SEATINGS = 3;
    private static final int ROUNDS_PER_SEATING = 3;

    private final Shape shape;
    private @Nullable TriangleTree triangles;

    /**
     * Where the model lies on a fragment.
     *
     * @param misfit from 0, when every point of the fragment is on the model, to 1
     */
    public record Fit(Placing placing, double misfit) {}

    /** Takes a description by {@link DepthViews}. */
    public Mould(ByteBuffer description) {
        shape = Shape.read(description);
    }

    /** Oriented points all over what can be seen of the model, in its own frame. */
    public PointCloud surface() {
        return shape.skin().points;
    }

    /** A quick fit to the points of the skin. The fragment's points are oriented, and its size is their root mean square radius. */
    public Fit rough(PointCloud fragment, double size, Placing start, int rounds) {
        return fit(shape.skin(), fragment, size, start, rounds);
    }

    /** Refines a fit on the triangles themselves, which tells apart vessels that differ by less than the skin can show. */
    public Fit seated(PointCloud fragment, double size, Fit rough) {
        Fit fit = rough;
        for (int seating = 0; seating < SEATINGS; seating++) {
            Skin under = under(fragment, fit.placing());
            fit = fit(under, fragment, size, fit.placing(), seating < SEATINGS - 1 ? ROUNDS_PER_SEATING : 0);
        }
        return fit;
    }

    public Overlay overlay(Fit fit) {
        return new Overlay(shape, fit.placing(), fit.misfit());
    }

    private static Fit fit(Skin skin, PointCloud fragment, double size, Placing start, int rounds) {
        Placing placing = StretchIcp.fit(skin, fragment, start, StretchIcp.RIGID, rounds, DAMPING)
                .unstretched();
        PointCloud laid = inOwnFrame(fragment, placing);
        var scratch = new Neighbours(1);
        double cost = 0;
        for (int point = 0; point < laid.size(); point++) {
            int partner = skin.nearest(laid.offset(point), laid.normal(point), ON_SKIN, scratch);
            double gap = partner < 0
                    ? WIDE_GAP
                    : skin.points.normal(partner).dot(laid.offset(point).minus(skin.points.offset(partner)))
                            * placing.size()
                            / size;
            cost += Math.min(1, Math.sqrt(Math.sqrt(gap * gap + FINE_GAP * FINE_GAP) / WIDE_GAP));
        }
        return new Fit(placing, cost / laid.size());
    }

    /** The nearest place on the triangles to each point of the fragment, facing as that point does. */
    private Skin under(PointCloud fragment, Placing placing) {
        PointCloud laid = inOwnFrame(fragment, placing);
        TriangleTree tree = triangles();
        var hit = new Hit();
        var under = new OrientedPoints();
        for (int point = 0; point < laid.size(); point++) {
            if (tree.closest(laid.x(point), laid.y(point), laid.z(point), ON_SKIN, hit)) {
                Vec3 normal = shape.mesh().normal(hit.triangle());
                under.add(hit.offsetOn(shape.mesh()), normal.times(Math.signum(normal.dot(laid.normal(point)))));
            }
        }
        return new Skin(under.cloud());
    }

    private static PointCloud inOwnFrame(PointCloud fragment, Placing placing) {
        PointCloud turned = fragment.moved(placing.queryFromScaled().inverse()).about(Vec3.ZERO);
        float[] offsets = new float[3 * turned.size()];
        for (int point = 0; point < turned.size(); point++) {
            turned.offset(point).times(1 / placing.size()).writeTo(offsets, point);
        }
        return turned.withOffsets(offsets);
    }

    private synchronized TriangleTree triangles() {
        if (triangles == null) {
            triangles = new TriangleTree(shape.mesh());
        }
        return triangles;
    }
}
