package vantage.engine.stereo;

import java.util.List;
import vantage.engine.math.Pose;
import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;
import vantage.engine.register.Upright;

/**
 * Which way is up, as the cameras suggest. A photographer tilts the camera but holds it level, so up is most nearly at
 * right angles to the rows of all the pictures. Pictures that were held askew lose their say.
 */
public final class Horizon {
    /** The direction of view counts a little, and decides when all the rows are parallel. */
    private static final double VIEW_WEIGHT = 0.07;

    /** The sine of 6°: a picture that leans so far has half the say. */
    private static final double ASKEW = 0.1;

    private static final int ROUNDS = 8;

    private Horizon() {}

    /** The rotation after which y is up and the cameras stand on the side of z; in a full ring, the first does. */
    public static Pose uprightFromModel(List<Pose> modelFromCamera) {
        Vec3 tops = mean(modelFromCamera, Vec3.Y).times(-1);
        Vec3 up = tops.length() > ASKEW
                ? tops.unit()
                : modelFromCamera.get(0).rotate(Vec3.Y).times(-1);
        for (int round = 0; round < ROUNDS; round++) {
            up = levelled(modelFromCamera, up);
        }
        Vec3 backs = mean(modelFromCamera, Vec3.Z).times(-1);
        boolean oneSide = up.cross(backs).length() > 0.5;
        return Upright.standing(
                up, oneSide ? backs : modelFromCamera.get(0).rotate(Vec3.X).cross(up));
    }

    private static Vec3 levelled(List<Pose> poses, Vec3 up) {
        var scatter = new Scatter3();
        for (Pose pose : poses) {
            Vec3 right = pose.rotate(Vec3.X);
            double lean = right.dot(up) / ASKEW;
            double say = 1 / Math.sqrt(1 + lean * lean);
            for (Vec3 level : List.of(right.times(say), pose.rotate(Vec3.Z).times(say * VIEW_WEIGHT))) {
                scatter.add(level.x(), level.y(), level.z());
                scatter.add(-level.x(), -level.y(), -level.z());
            }
        }
        scatter.fit();
        return scatter.normal().dot(up) < 0 ? scatter.normal().times(-1) : scatter.normal();
    }

    private static Vec3 mean(List<Pose> poses, Vec3 axis) {
        return poses.stream()
                .map(pose -> pose.rotate(axis))
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / poses.size());
    }
}
