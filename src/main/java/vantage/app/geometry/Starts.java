package vantage.app.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.register.Basis;
import vantage.engine.register.Hints;
import vantage.engine.register.Placement;
import vantage.engine.scan.Scan;
import vantage.rules.HousePolicy;
import vantage.rules.alignment.AlignmentPolicy;
import vantage.sensor.read.StatedPose;

/** Turns what files and logs say of the scans into hints for registration, and says which of them did not hold. */
public final class Starts {

    private static final int PROBES = 50;
    private static final String CONTRADICTED = " The pose that was stated for it does not fit, and was not used.";

    private Starts() {}

    /** Takes one statement for each scan, in the order of capture. */
    public static Hints of(List<StatedPose> stated) {
        Map<Integer, Pose> poses = new TreeMap<>();
        Map<Integer, Double> degrees = new TreeMap<>();
        for (int scan = 0; scan < stated.size(); scan++) {
            Pose pose = stated.get(scan).commonFromScan();
            Double angle = stated.get(scan).tableDegrees();
            if (pose != null) {
                poses.put(scan, pose);
            }
            if (angle != null) {
                degrees.put(scan, angle);
            }
        }
        return new Hints(List.of(new Hints.Frame(Basis.RECORDED, poses)), degrees);
    }

    /** The same poses, with a further sentence for each scan that lies as stated on none of the others. */
    static List<ScanPose> checked(
            List<ScanPose> poses, List<Placement> placements, Hints hints, List<Scan> scans, double voxel) {
        List<ScanPose> checked = new ArrayList<>(poses);
        for (Hints.Frame frame : hints.frames()) {
            Map<Integer, Pose> modelFromFrame = new TreeMap<>();
            frame.frameFromScan().forEach((scan, frameFromScan) -> {
                Pose modelFromScan = poses.get(scan).modelFromScan();
                if (modelFromScan != null) {
                    modelFromFrame.put(scan, modelFromScan.times(frameFromScan.inverse()));
                }
            });
            modelFromFrame.forEach((scan, own) -> {
                PointCloud probes = scans.get(scan)
                        .points()
                        .sample(PROBES)
                        .moved(Objects.requireNonNull(frame.frameFromScan().get(scan)));
                long agreeing = modelFromFrame.values().stream()
                        .filter(other -> HousePolicy.over(AlignmentPolicy.STANDARD)
                                .isMerelyRefined(apart(probes, own, other), voxel))
                        .count();
                if (agreeing == 1 && modelFromFrame.size() > 1 && !followsAHint(placements.get(scan))) {
                    checked.set(scan, poses.get(scan).adding(CONTRADICTED));
                }
            });
        }
        return List.copyOf(checked);
    }

    private static boolean followsAHint(Placement placement) {
        return placement instanceof Placement.Placed placed
                && placed.joining() != null
                && placed.joining().basis().isStated();
    }

    private static double apart(PointCloud points, Pose one, Pose other) {
        return Quantiles.median(
                points.size(),
                point -> one.apply(points.position(point)).distanceTo(other.apply(points.position(point))));
    }
}
