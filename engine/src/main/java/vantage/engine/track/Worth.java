package vantage.engine.track;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import vantage.engine.cloud.CellTable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * What a view adds to those chosen before it. Surface counts for more when seen squarely and from near, and for half as
 * much each time that it has been seen already: a second look still averages noise away.
 *
 * @param chosen how many were chosen before it
 * @param gain as a share of what they and it give together
 */
public record Worth(int frame, int chosen, double gain) {
    private static final double CELLS_ACROSS = 25;

    /** The cells of the surface that a frame shows, and how well it shows each. */
    private static final class Sight {
        final int frame;
        final int[] cells;
        private final double[] qualities;

        Sight(int frame, Map<Integer, Double> byCell) {
            this.frame = frame;
            cells = byCell.keySet().stream().mapToInt(Integer::intValue).toArray();
            qualities =
                    byCell.values().stream().mapToDouble(Double::doubleValue).toArray();
        }

        double gain(int[] looks) {
            return IntStream.range(0, cells.length)
                    .mapToDouble(k -> Math.scalb(qualities[k], -looks[cells[k]]))
                    .sum();
        }
    }

    /** Takes the best view left for as long as it is wanted. Poses are modelFromCamera, by the place of the glimpse. */
    public static List<Worth> choose(
            List<Glimpse> glimpses, Map<Integer, Pose> poses, double size, Predicate<Worth> wanted) {
        var table = new CellTable(1 << 12);
        List<Sight> left = new ArrayList<>();
        poses.forEach((frame, pose) -> left.add(sight(frame, glimpses.get(frame), pose, size / CELLS_ACROSS, table)));
        int[] looks = new int[table.size()];
        List<Worth> chosen = new ArrayList<>();
        double total = 0;
        while (!left.isEmpty()) {
            Sight best = left.stream()
                    .max(Comparator.comparingDouble(sight -> sight.gain(looks)))
                    .orElseThrow();
            total += best.gain(looks);
            var worth = new Worth(best.frame, chosen.size(), best.gain(looks) / total);
            if (!wanted.test(worth)) {
                break;
            }
            chosen.add(worth);
            left.remove(best);
            IntStream.of(best.cells).forEach(cell -> looks[cell]++);
        }
        return chosen;
    }

    /** The noise of a depth camera grows with the square of the distance. */
    private static Sight sight(int frame, Glimpse glimpse, Pose modelFromCamera, double cell, CellTable table) {
        PointCloud points = glimpse.points.moved(modelFromCamera.times(glimpse.ownFromCamera.inverse()));
        Map<Integer, Double> qualities = new TreeMap<>();
        for (int point = 0; point < points.size(); point++) {
            Vec3 at = points.position(point);
            Vec3 toEye = modelFromCamera.shift().minus(at);
            long key = CellTable.key(Math.round(at.x() / cell), Math.round(at.y() / cell), Math.round(at.z() / cell));
            boolean outer = points.normal(point).dot(at) > 0;
            double quality = Math.max(0, points.normal(point).dot(toEye.unit())) / toEye.dot(toEye);
            qualities.merge(table.add(outer ? key : ~key), quality, Math::max);
        }
        return new Sight(frame, qualities);
    }
}
