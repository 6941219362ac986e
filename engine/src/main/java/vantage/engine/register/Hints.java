package vantage.engine.register;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import vantage.engine.math.Pose;

/**
 * What is said of the scans' poses before any search. Scans are named by their place in the list. A hint is refined and
 * judged like any other pose, so a wrong one costs only time, unless the object is too symmetric to contradict it.
 *
 * @param tableDegrees the angle of the turntable for each scan that has one, in either sense and from any zero
 */
public record Hints(List<Frame> frames, Map<Integer, Double> tableDegrees) {
    public static final Hints NONE = new Hints(List.of(), Map.of());

    /** Rough poses of some scans in one frame, which can be any. */
    public record Frame(Basis basis, Map<Integer, Pose> frameFromScan) {}

    /** These hints, and a person's word on where one scan lies on another. */
    public Hints withPick(int scan, int anchor, Pose anchorFromScan) {
        var pick = new Frame(Basis.PICKED, Map.of(scan, anchorFromScan, anchor, Pose.IDENTITY));
        return new Hints(Stream.concat(frames.stream(), Stream.of(pick)).toList(), tableDegrees);
    }

    /** The hints about the listed scans, each now named by its place in that list. */
    Hints about(int[] scans) {
        return new Hints(
                frames.stream()
                        .map(frame -> new Frame(frame.basis(), renumbered(frame.frameFromScan(), scans)))
                        .toList(),
                renumbered(tableDegrees, scans));
    }

    private static <T> Map<Integer, T> renumbered(Map<Integer, T> values, int[] scans) {
        Map<Integer, T> kept = new TreeMap<>();
        for (int k = 0; k < scans.length; k++) {
            T value = values.get(scans[k]);
            if (value != null) {
                kept.put(k, value);
            }
        }
        return kept;
    }
}
