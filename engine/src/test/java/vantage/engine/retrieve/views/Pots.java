package vantage.engine.retrieve.views;

import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;

/** Small meshes of vessels, along z. */
public final class Pots {
    private Pots() {}

    /** A wall with that radius at each height from −1 to 1. It has a seam, and is open at both ends. */
    public static Mesh thrown(DoubleUnaryOperator radius) {
        return Shapes.bent(
                Shapes.sheet(32, (x, y) -> 0),
                at -> Pose.rotation(Vec3.Z, Math.PI * at.x())
                        .rotate(new Vec3(radius.applyAsDouble(at.y()), 0, at.y())));
    }

    /** About z, and 1 from the middle of its tube. */
    public static Mesh torus(double thickness) {
        return Shapes.bent(
                Shapes.sheet(16, (x, y) -> 0),
                at -> Pose.rotation(Vec3.Z, Math.PI * at.x())
                        .rotate(new Vec3(
                                1 + thickness * Math.cos(Math.PI * at.y()),
                                0,
                                thickness * Math.sin(Math.PI * at.y()))));
    }

    public static Mesh bottle() {
        return thrown(z -> 0.12 + 0.5 * Math.exp(-5 * (z + 0.4) * (z + 0.4)));
    }

    public static Mesh beaker() {
        return thrown(z -> 0.65 + 0.2 * z);
    }

    /** A beaker with a handle, which is a piece of its own, towards +y. */
    public static Mesh mug() {
        return Shapes.joined(
                beaker(),
                Shapes.bent(
                        torus(0.2),
                        at -> new Vec3(at.z(), at.x(), at.y()).times(0.4).plus(new Vec3(0, 1.1, 0.2))));
    }

    public static Map<String, Mesh> all() {
        return Map.of(
                "beaker", beaker(),
                "bottle", bottle(),
                "mug", mug());
    }

    /** Turned, scaled and far from the origin. */
    public static Vec3 elsewhere(Vec3 place) {
        return Pose.rotation(new Vec3(1, 2, 0.5).unit(), 2.2)
                .rotate(place.times(70))
                .plus(new Vec3(900, -300, 40));
    }
}
