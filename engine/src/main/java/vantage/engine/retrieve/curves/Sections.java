package vantage.engine.retrieve.curves;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.retrieve.Wireframe;

/** Draws a model as a person draws a pot in wire: a few curves from end to end, and a few round it, all on the outside. */
public final class Sections {
    private static final int CORNERS = 33;

    /** The share of the height that is left at each end, where a level ray may graze the surface. */
    private static final double END = 0.01;

    private final TriangleTree tree;
    private final Bounds bounds;
    private final Hit hit = new Hit();
    private final List<List<Vec3>> curves = new ArrayList<>();

    private Sections(Mesh upright) {
        tree = new TriangleTree(upright);
        bounds = upright.vertices().bounds();
    }

    /** Takes a mesh about the origin, whose axis is z, and at least two rings. */
    public static Wireframe of(Mesh upright, int meridians, int rings) {
        var sections = new Sections(upright);
        for (int meridian = 0; meridian < meridians; meridian++) {
            double turns = (double) meridian / meridians;
            sections.trace(along -> turns, along -> along);
        }
        for (int ring = 0; ring < rings; ring++) {
            double height = ring / (rings - 1.0);
            sections.trace(along -> along % 1, along -> height);
        }
        return new Wireframe(
                sections.curves.stream().filter(curve -> curve.size() > 1).toList());
    }

    /** Takes the turns round the axis and the share of the height, along the curve. It breaks where there is no surface. */
    private void trace(DoubleUnaryOperator turns, DoubleUnaryOperator height) {
        double reach = bounds.diagonal();
        curves.add(new ArrayList<>());
        for (int corner = 0; corner < CORNERS; corner++) {
            double along = corner / (CORNERS - 1.0);
            Vec3 in = Pose.rotation(Vec3.Z, 2 * Math.PI * turns.applyAsDouble(along))
                    .rotate(Vec3.X);
            double z = bounds.min().z() + bounds.size().z() * (END + (1 - 2 * END) * height.applyAsDouble(along));
            Vec3 start = new Vec3(0, 0, z).minus(in.times(reach));
            if (tree.firstHit(start.x(), start.y(), z, in.x(), in.y(), 0, reach, hit)) {
                curves.get(curves.size() - 1).add(start.plus(in.times(hit.distance())));
            } else {
                curves.add(new ArrayList<>());
            }
        }
    }
}
