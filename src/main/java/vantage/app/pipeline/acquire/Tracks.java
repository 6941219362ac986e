package vantage.app.pipeline.acquire;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import vantage.app.geometry.Layout;
import vantage.app.geometry.ScanPose;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Corrections;
import vantage.app.pipeline.bench.Facts;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;
import vantage.ontology.account.Decision;

/**
 * Where tracking put the scans that were made of a depth camera's frames. Each is in its camera's frame.
 *
 * @param onTable whether the model's frame has a table at z = 0
 * @param scatter the standard deviation of the frames about their common surface
 */
public record Tracks(Map<String, ScanPose> byScan, boolean onTable, double scatter) {
    public static final Facts<Tracks> FACTS = new Facts<>("tracks.json", Tracks.class);

    private static final Decision PICKED = new Decision(
            "A person placed the frame", "Placed", "It lies where the points that a person matched put it.");

    /** Empty for any other scans. */
    public static Optional<Tracks> of(Bench bench) {
        return bench.history().find(FACTS.name()).map(stored -> bench.shelf().facts(FACTS));
    }

    /** A frame that tracking left out goes where a person has put it. */
    public Layout place(List<String> names, Corrections corrections) {
        List<ScanPose> poses = new ArrayList<>(names.stream().map(this::poseOf).toList());
        for (Corrections.Pick pick : corrections.picks()) {
            int scan = names.indexOf(pick.scan().name());
            int anchor = names.indexOf(pick.anchor().name());
            Pose modelFromAnchor = anchor < 0 ? null : poses.get(anchor).modelFromScan();
            if (scan >= 0 && modelFromAnchor != null) {
                poses.set(scan, new ScanPose(modelFromAnchor.times(pick.anchorFromScan()), false, null, PICKED));
            }
        }
        return new Layout(poses);
    }

    /** A frame was smoothed on reading, so its own points do not show its noise. */
    public Scan asSeen(Scan cleaned) {
        Scan facing = Guidance.facingCamera(cleaned);
        return new Scan(facing.points(), facing.eye(), true, facing.spacing(), Math.max(facing.noise(), scatter));
    }

    /** Which way is up from the table, in a scan's own frame. */
    public Optional<Vec3> tableUp(String scan) {
        return Optional.ofNullable(poseOf(scan).modelFromScan())
                .filter(pose -> onTable)
                .map(Pose::rowZ);
    }

    private ScanPose poseOf(String scan) {
        return Objects.requireNonNull(byScan.get(scan));
    }
}
