package vantage.engine.track;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** Measures the unit of length of stated poses, which seldom is that of the depths and is never written down. */
public final class StatedUnit {
    private StatedUnit() {}

    /**
     * The factor on the poses' shifts that best keeps the object in one place; 0 if they do not move.
     *
     * @param stated worldFromCamera, by the place of the glimpse in its list
     */
    public static double of(List<Glimpse> glimpses, Map<Integer, Pose> stated) {
        Vec3 meanShift = stated.values().stream()
                .map(Pose::shift)
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(1.0 / Math.max(1, stated.size()));
        double together = 0;
        double spread = 0;
        for (Map.Entry<Integer, Pose> each : stated.entrySet()) {
            Vec3 object = glimpses.get(each.getKey()).middleInCamera();
            Vec3 shift = each.getValue().shift().minus(meanShift);
            together -= each.getValue().rotate(object).dot(shift);
            spread += shift.dot(shift);
        }
        return spread > 0 ? together / spread : 0;
    }

    public static Map<Integer, Pose> scaled(Map<Integer, Pose> stated, double factor) {
        Map<Integer, Pose> scaled = new TreeMap<>();
        stated.forEach((frame, pose) -> scaled.put(
                frame,
                new Pose(pose.rowX(), pose.rowY(), pose.rowZ(), pose.shift().times(factor))));
        return scaled;
    }
}
