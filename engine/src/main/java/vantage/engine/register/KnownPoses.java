package vantage.engine.register;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.math.Pose;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

/**
 * Settles scans whose poses are already nearly right. No match is searched for, so a pot that looks the same from every
 * side keeps the turn that the rig gave each scan.
 */
public final class KnownPoses {
    /** In voxels: a scan that moves further than this is sliding on a smooth surface, and not settling on it. */
    private static final double FARTHEST = 1;

    private KnownPoses() {}

    /** modelFromScan for each scan, in the frame of the given poses. If any scan slides, those are returned. */
    public static List<Pose> refine(
            List<Scan> scans, List<Pose> modelFromScan, RegistrationSettings settings, Workers workers) {
        if (scans.size() < 2) {
            return modelFromScan;
        }
        List<Piece> pieces =
                workers.map(scans.size(), scan -> new Piece(scans.get(scan), false, settings.voxel(), workers));
        List<Pose> start = IntStream.range(0, scans.size())
                .mapToObj(scan -> modelFromScan
                        .get(scan)
                        .times(pieces.get(scan).pieceFromScan.inverse()))
                .toList();
        List<Pose> settled = new JointRefinement(pieces, start, Damping.FREE.fine, workers).refine();
        Pose back = start.get(0).times(settled.get(0).inverse());
        List<Pose> refined = new ArrayList<>();
        for (int scan = 0; scan < scans.size(); scan++) {
            Pose modelFromPiece = back.times(settled.get(scan));
            if (!(pieces.get(scan).apart(start.get(scan), modelFromPiece) <= FARTHEST * settings.voxel())) {
                return modelFromScan;
            }
            refined.add(modelFromPiece.times(pieces.get(scan).pieceFromScan));
        }
        return List.copyOf(refined);
    }
}
