package vantage.engine.stereo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Photograph;
import vantage.engine.photo.TiePoint;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/** Finds tie points for cameras that came without them, by matching small pictures at every depth. */
final class Scout {
    private static final int SIDE = 320;
    private static final int STRIDE = 2;
    private static final int PARTNERS = 3;
    private static final int WITNESSES = 12;
    private static final int TIES_EACH = 400;

    /** The cosine of 70°: cameras that look further apart than this see different sides. */
    private static final double LEAST_ALIKE = 0.34;

    /** Cameras are in one place when nearer than this share of the distance to the furthest. */
    private static final double SAME_PLACE = 0.01;

    /** As a share of the baseline. Two cameras have nothing in common that is nearer. */
    private static final double NEAREST = 0.6;

    private Scout() {}

    static List<TiePoint> tiesOf(List<Photograph> photographs, Workers workers, Progress progress) {
        List<Pose> poses = photographs.stream()
                .map(each -> each.camera().modelFromCamera())
                .toList();
        var matcher = new Matcher(photographs, SIDE, STRIDE, workers);
        Map<Integer, DepthMap> maps = new TreeMap<>();
        for (int own = 0; own < poses.size(); own++) {
            List<Integer> partners = nearest(own, PARTNERS, poses);
            if (!partners.isEmpty()) {
                double baseline = poses.get(own)
                        .shift()
                        .distanceTo(poses.get(partners.get(0)).shift());
                maps.put(own, matcher.depthOf(own, partners, List.of(), NEAREST * baseline));
            }
            progress.reached((own + 1.0) / poses.size());
        }
        List<TiePoint> ties = new ArrayList<>();
        maps.keySet().forEach(own -> addTies(own, nearest(own, WITNESSES, poses), maps, photographs, ties));
        return ties;
    }

    private static void addTies(
            int own,
            List<Integer> near,
            Map<Integer, DepthMap> maps,
            List<Photograph> photographs,
            List<TiePoint> ties) {
        DepthMap map = Objects.requireNonNull(maps.get(own));
        List<Integer> others = near.stream().filter(maps::containsKey).toList();
        var witnesses = new Witnesses(map, others.stream().map(maps::get).toList());
        int[] cells = IntStream.range(0, map.grid().size()).filter(map::has).toArray();
        for (int k : PointCloud.spread(cells.length, TIES_EACH)) {
            if (witnesses.confirm(cells[k], 1)) {
                Vec3 place = map.place(cells[k]);
                List<String> seenIn = IntStream.concat(
                                IntStream.of(own), witnesses.agreeingOn(place).map(others::get))
                        .mapToObj(number -> photographs.get(number).name())
                        .toList();
                ties.add(new TiePoint(place, 0, 0, seenIn));
            }
        }
    }

    /** The nearest cameras that stand elsewhere and look the same way, nearest first. */
    private static List<Integer> nearest(int own, int most, List<Pose> poses) {
        Pose pose = poses.get(own);
        double[] distances = poses.stream()
                .mapToDouble(other -> other.shift().distanceTo(pose.shift()))
                .toArray();
        double least = SAME_PLACE * Arrays.stream(distances).max().orElseThrow();
        return IntStream.range(0, poses.size())
                .filter(other -> distances[other] > least
                        && poses.get(other).rotate(Vec3.Z).dot(pose.rotate(Vec3.Z)) > LEAST_ALIKE)
                .boxed()
                .sorted(Comparator.comparingDouble(other -> distances[other]))
                .limit(most)
                .toList();
    }
}
