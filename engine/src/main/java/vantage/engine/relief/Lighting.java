package vantage.engine.relief;

import java.util.List;
import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;

/** Whether lights from some directions can tell a normal, and if not, why. */
public enum Lighting {
    SOUND,
    TOO_FEW,
    ONE_DIRECTION,
    /** As when a lamp is only swung over the object from one side to the other: slopes across its path look alike. */
    ONE_PLANE;

    public static final int FEWEST = 3;

    /** The sine of 5 degrees: with less, noise tilts a normal more than ten times as far as it changes the shading. */
    private static final double LEAST_SPREAD = 0.087;

    /** Takes unit vectors towards the lamps. */
    public static Lighting of(List<Vec3> lights) {
        if (lights.size() < FEWEST) {
            return TOO_FEW;
        }
        Vec3 mean = lights.stream().reduce(Vec3.ZERO, Vec3::plus).unit();
        if (lights.stream().allMatch(light -> light.cross(mean).length() < 2 * LEAST_SPREAD)) {
            return ONE_DIRECTION;
        }
        var scatter = new Scatter3();
        for (Vec3 light : lights) { // each with its opposite, so that the plane passes through the object
            scatter.add(light.x(), light.y(), light.z());
            scatter.add(-light.x(), -light.y(), -light.z());
        }
        scatter.fit();
        return scatter.thickness() < LEAST_SPREAD ? ONE_PLANE : SOUND;
    }
}
