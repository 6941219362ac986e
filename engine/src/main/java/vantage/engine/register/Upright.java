package vantage.engine.register;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;

/**
 * Which way is up, as the sensors suggest. A scanner on a tripod or beside a turntable tilts but does not roll, so up is
 * the direction at right angles to the x axes of most scans. Scans of the object lying on its side are outvoted.
 */
public final class Upright {
    private static final double SIN_4_DEGREES = 0.07;

    private Upright() {}

    /** A rotation of the model after which y is up and the first scan's sensor stands on the side of z. Takes scans in the model's frame. */
    public static Pose uprightFromModel(List<Scan> scans, List<Pose> modelFromScan) {
        List<Vec3> rights =
                modelFromScan.stream().map(pose -> pose.rotate(Vec3.X)).toList();
        List<Vec3> ups = IntStream.range(0, scans.size())
                .mapToObj(scan -> upIn(scans.get(scan), modelFromScan.get(scan)))
                .toList();
        Vec3 up = IntStream.range(0, scans.size())
                .boxed()
                .flatMap(a -> IntStream.range(0, a)
                        .mapToObj(b -> rights.get(a).cross(rights.get(b)))
                        .filter(across -> across.length() > 0.5)
                        .map(across -> across.unit().times(Math.signum(across.dot(ups.get(a))))))
                .filter(candidate -> votes(candidate, rights, ups) >= 3)
                .max(Comparator.comparingLong(candidate -> votes(candidate, rights, ups)))
                .orElse(ups.get(0));
        return standing(up, rights.get(0).cross(ups.get(0)));
    }

    /** The rotation after which {@code up} is y, and {@code front} is as near to z as that allows. */
    public static Pose standing(Vec3 up, Vec3 front) {
        Vec3 across = up.cross(front);
        Vec3 right = across.length() > SIN_4_DEGREES ? across.unit() : up.perpendicular();
        return new Pose(right, up, right.cross(up), Vec3.ZERO);
    }

    private static long votes(Vec3 up, List<Vec3> rights, List<Vec3> ups) {
        return IntStream.range(0, rights.size())
                .filter(scan -> Math.abs(up.dot(rights.get(scan))) < SIN_4_DEGREES && up.dot(ups.get(scan)) > 0)
                .count();
    }

    /** A camera that looks along z has y pointing down; one that looks against z has it pointing up. */
    private static Vec3 upIn(Scan scan, Pose modelFromScan) {
        Vec3 eye = scan.eye();
        boolean alongZ = eye != null && scan.points().centroid().minus(eye).dot(modelFromScan.rotate(Vec3.Z)) > 0;
        return modelFromScan.rotate(alongZ ? Vec3.Y.times(-1) : Vec3.Y);
    }
}
