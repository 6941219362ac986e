package vantage.engine.retrieve.views;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Placing;
import vantage.engine.retrieve.Sitter;

/**
 * A model in its normal pose: about the origin and within the ball of radius 1, with its main axis along z and the greater
 * of its other two spreads along y. It is mirrored so that what sticks out, such as a handle, lies towards +x and +y.
 * Nothing reliable tells a vessel's top from its bottom, so a query is tried {@link #eitherWayUp}.
 *
 * <p>The papers take principal axes, which a pot that is about as wide as it is tall leaves to chance. The sitter's axis
 * of revolution does not. The centre is half way along it, where an inner wall, modelled or not, cannot move it.
 */
public record Posed(Mesh mesh) {
    private static final int SAMPLES = 2000;

    /** This share of the surface may lie beyond the ends and outside the ball, so that a speck changes nothing. */
    private static final double STRAY = 0.002;

    public static Posed of(Sitter sitter) {
        PointCloud surface = AreaSample.of(sitter.mesh(), SAMPLES).places();
        double[] heights = measured(surface, Vec3::z);
        var centre = new Vec3(0, 0, (Quantiles.of(heights, STRAY) + Quantiles.of(heights, 1 - STRAY)) / 2);
        double radius = Quantiles.of(measured(surface, centre::distanceTo), 1 - STRAY);
        var scale = new Vec3(lean(surface, Vec3::x), lean(surface, Vec3::y), 1).times(1 / radius);
        return new Posed(sitter.mesh()).placed(new Placing(Pose.translation(centre.times(-1 / radius)), scale));
    }

    /** As it is, and mirrored in z. */
    public List<Posed> eitherWayUp() {
        return List.of(this, placed(new Placing(Pose.IDENTITY, new Vec3(1, 1, -1))));
    }

    public Posed placed(Placing placing) {
        return new Posed(mesh.withVertices(placing.apply(mesh.vertices()).about(Vec3.ZERO)));
    }

    /** The sign of the third moment of a coordinate. */
    private static double lean(PointCloud surface, ToDoubleFunction<Vec3> coordinate) {
        double moment =
                Arrays.stream(measured(surface, coordinate)).map(c -> c * c * c).sum();
        return moment < 0 ? -1 : 1;
    }

    private static double[] measured(PointCloud surface, ToDoubleFunction<Vec3> measure) {
        return IntStream.range(0, surface.size())
                .mapToObj(surface::position)
                .mapToDouble(measure)
                .toArray();
    }
}
