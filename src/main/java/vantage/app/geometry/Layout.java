package vantage.app.geometry;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import vantage.engine.math.Pose;
import vantage.engine.scan.Scan;

/** The poses of some cleaned scans, one for each and in their order. */
public record Layout(List<ScanPose> poses) {
    /** Those of the scans that were placed, in the model's frame. */
    public List<Scan> inModelFrame(List<Scan> cleaned) {
        List<Scan> placed = placed(cleaned);
        List<Pose> modelFromScan = modelFromScan();
        return IntStream.range(0, placed.size())
                .mapToObj(k -> placed.get(k).moved(modelFromScan.get(k)))
                .toList();
    }

    /** The poses of the scans that were placed. */
    List<Pose> modelFromScan() {
        return poses.stream()
                .map(ScanPose::modelFromScan)
                .filter(Objects::nonNull)
                .toList();
    }

    private List<Scan> placed(List<Scan> cleaned) {
        return IntStream.range(0, poses.size())
                .filter(scan -> poses.get(scan).modelFromScan() != null)
                .mapToObj(scan -> poses.get(scan).rightSideOut(cleaned.get(scan)))
                .toList();
    }
}
