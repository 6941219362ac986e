package vantage.engine.register;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.scan.Scan;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/** Places scans that come in any order and pose. A scan that the judge is not sure of is left out, never forced in. */
public final class Registration {
    private static final int FEWEST_VOXELS = 30;

    private Registration() {}

    /** A placement for each scan. The model has the frame of the first scan that is placed. */
    public static List<Placement> register(
            List<Scan> scans,
            Hints hints,
            RegistrationSettings settings,
            Judge judge,
            Workers workers,
            Progress progress) {
        double voxel = settings.voxel();
        List<Integer> sizes = workers.map(
                scans.size(),
                scan -> VoxelGrid.thin(scans.get(scan).points().sample(100 * FEWEST_VOXELS), voxel)
                        .size());
        int[] usable = IntStream.range(0, scans.size())
                .filter(scan -> sizes.get(scan) >= FEWEST_VOXELS)
                .toArray();
        List<Placement> placements = new ArrayList<>(Collections.nCopies(scans.size(), new Placement.TooSmall()));
        if (usable.length > 0) {
            List<Placement> found = place(
                    IntStream.of(usable).mapToObj(scans::get).toList(),
                    hints.about(usable),
                    voxel,
                    judge,
                    workers,
                    progress);
            for (int k = 0; k < usable.length; k++) {
                placements.set(usable[k], found.get(k));
            }
        }
        progress.reached(1);
        return List.copyOf(placements);
    }

    /** The inside of a bowl looks like the outside of one, so scans whose side was a guess get a second try, reversed. */
    private static List<Placement> place(
            List<Scan> scans, Hints hints, double voxel, Judge judge, Workers workers, Progress progress) {
        List<Piece> pieces = workers.map(scans.size(), scan -> new Piece(scans.get(scan), false, voxel, workers));
        progress.reached(0.2);
        List<Placement> first = new Assembly(pieces, hints, judge, workers).build(progress.part(0.2, 0.8));
        List<Piece> reversed = workers.map(
                scans.size(),
                scan -> isPlaced(first.get(scan)) || scans.get(scan).sideKnown()
                        ? pieces.get(scan)
                        : new Piece(scans.get(scan), true, voxel, workers));
        if (reversed.equals(pieces)) {
            return first;
        }
        List<Placement> second = new Assembly(reversed, hints, judge, workers).build(Progress.UNHEARD);
        return countPlaced(second) > countPlaced(first) ? second : first;
    }

    private static long countPlaced(List<Placement> placements) {
        return placements.stream().filter(Registration::isPlaced).count();
    }

    private static boolean isPlaced(Placement placement) {
        return placement instanceof Placement.Placed;
    }
}
