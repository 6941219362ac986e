package vantage.engine.retrieve;

import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.simplify.Simplifier;
import vantage.engine.work.Workers;

/**
 * A light copy of a model in its own frame: the unit is the root mean square radius, and z is the axis
 * of revolution, pointing either way, or else the longest axis. It is ready to have its picture taken from any side.
 *
 * @param centre with {@code radius}, the ball that each picture takes in
 */
public record Sitter(Placing modelFromShape, Mesh mesh, Vec3 centre, double radius) {
    private static final int MOST_TRIANGLES = 4000;

    /** In radii of the ball: about where a scanner stands to take in a whole object. */
    private static final double STAND_OFF = 3.5;

    /** A speck further out than this is left out of the ball, or it would shrink the object to a few pixels. */
    private static final double FURTHEST = 4;

    /** Colours are lost if the model has to be made lighter. */
    public static Sitter of(Mesh model, Workers workers) {
        return of(model, scaled -> Simplifier.simplify(scaled, MOST_TRIANGLES, workers, share -> {}));
    }

    /** With every triangle and colour of the model. For a few pictures that is also the quicker way. */
    public static Sitter inFull(Mesh model) {
        return of(model, UnaryOperator.identity());
    }

    private static Sitter of(Mesh model, UnaryOperator<Mesh> lighten) {
        if (!(model.area() > 0)) {
            throw new IllegalArgumentException("a model must have triangles with some area");
        }
        Placing frame = OwnFrame.modelFromShape(model);
        PointCloud turned =
                model.vertices().moved(frame.queryFromScaled().inverse()).about(Vec3.ZERO);
        float[] shrunk = new float[3 * turned.size()];
        for (int vertex = 0; vertex < turned.size(); vertex++) {
            turned.offset(vertex).times(1 / frame.size()).writeTo(shrunk, vertex);
        }
        var scaled = new Mesh(turned.withOffsets(shrunk), model.corners());
        Mesh light = lighten.apply(scaled).withoutLooseVertices();
        PointCloud vertices = light.vertices().about(Vec3.ZERO);
        PointCloud body = vertices.filter(vertex -> vertices.offset(vertex).length() < FURTHEST);
        Vec3 centre = body.bounds().centre();
        double radius = IntStream.range(0, body.size())
                .mapToDouble(vertex -> body.offset(vertex).distanceTo(centre))
                .reduce(1, Math::max);
        return new Sitter(frame, light.withVertices(vertices), centre, radius);
    }

    /** One of so many directions on a Fibonacci spiral, on which no two are at one height along the main axis. */
    public static Vec3 direction(int view, int views) {
        double z = 1 - (2 * view + 1.0) / views;
        double around = view * Math.PI * (3 - Math.sqrt(5));
        double out = Math.sqrt(1 - z * z);
        return new Vec3(out * StrictMath.cos(around), out * StrictMath.sin(around), z);
    }

    public Vec3 eye(Vec3 direction) {
        return centre.plus(direction.times(STAND_OFF * radius));
    }

    /** A picture from that side, in the shape's own frame. */
    public DepthImage picture(Vec3 direction) {
        return picture(direction, Placing.IN_PLACE, DepthImage.USUAL_ACROSS);
    }

    /** A picture from that side of the shape, in the frame where it is placed. */
    DepthImage picture(Vec3 direction, Placing placing, int fewestAcross) {
        double slope = 1 / Math.sqrt(STAND_OFF * STAND_OFF - 1);
        Vec3 eye = placing.apply(eye(direction));
        return DepthImage.fineEnough(
                fewestAcross,
                across -> DepthImage.of(mesh, placing, Lens.aimed(eye, placing.apply(centre), slope, across)));
    }
}
