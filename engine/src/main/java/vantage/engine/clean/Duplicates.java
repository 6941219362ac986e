package vantage.engine.clean;

import java.util.BitSet;
import vantage.engine.cloud.CellTable;
import vantage.engine.cloud.PointCloud;

/** Exporters repeat a vertex for each of its faces, and write one fixed point for every pixel that returned nothing. */
final class Duplicates {
    private Duplicates() {}

    /** Keeps the first of the points that share a position. The table holds only their numbers, since clouds are huge. */
    static PointCloud removed(PointCloud cloud) {
        int[] numbersFromOne = new int[cloud.size() + cloud.size() / 2 + 1];
        var repeats = new BitSet();
        for (int point = 0; point < cloud.size(); point++) {
            long key = CellTable.key(bits(cloud.x(point)), bits(cloud.y(point)), bits(cloud.z(point)));
            int slot = Math.floorMod(key, numbersFromOne.length);
            while (numbersFromOne[slot] != 0 && !coincide(cloud, point, numbersFromOne[slot] - 1)) {
                slot = (slot + 1) % numbersFromOne.length;
            }
            if (numbersFromOne[slot] == 0) {
                numbersFromOne[slot] = point + 1;
            } else {
                repeats.set(point);
            }
        }
        return repeats.isEmpty() ? cloud : cloud.filter(point -> !repeats.get(point));
    }

    private static boolean coincide(PointCloud cloud, int a, int b) {
        return cloud.x(a) == cloud.x(b) && cloud.y(a) == cloud.y(b) && cloud.z(a) == cloud.z(b);
    }

    /** Adding zero makes the two zeros one. */
    private static int bits(float coordinate) {
        return Float.floatToRawIntBits(coordinate + 0f);
    }
}
