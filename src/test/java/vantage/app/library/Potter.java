package vantage.app.library;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/** Makes light pots of endless variety: a closed foot, an open mouth and up to two handles, standing on z = 0. */
public final class Potter {
    private static final int ROWS = 12;
    private static final int COLUMNS = 24;
    private static final int WAVES = 4;

    private final List<Vec3> vertices = new ArrayList<>();
    private final IntStream.Builder corners = IntStream.builder();

    private Potter() {}

    public static Mesh pot(long seed) {
        var random = new SplittableRandom(seed);
        double height = random.nextDouble(1.2, 4.5);
        double[] waves = random.doubles(WAVES, -0.4, 0.4).toArray();
        double[] radii = IntStream.rangeClosed(0, ROWS)
                .mapToDouble(row -> IntStream.range(0, WAVES)
                        .mapToDouble(k -> waves[k] * Math.cos((k + 1) * Math.PI * row / ROWS))
                        .sum())
                .map(wave -> 0.8 * Math.exp(wave))
                .toArray();
        var potter = new Potter();
        potter.tube(
                ROWS + 1,
                COLUMNS,
                (row, angle) -> Pose.rotation(Vec3.Z, angle)
                        .apply(row == 0 ? Vec3.ZERO : new Vec3(radii[row - 1], 0, height * (row - 1) / ROWS)));
        int from = random.nextInt(3, 8);
        var foot = new Vec3(radii[from], 0, height * from / ROWS);
        var head = new Vec3(radii[from + 4], 0, height * (from + 4) / ROWS);
        IntStream.range(0, random.nextInt(3)).forEach(side -> potter.handle(foot, head, side * Math.PI));
        float[] places = new float[3 * potter.vertices.size()];
        IntStream.range(0, potter.vertices.size())
                .forEach(k -> potter.vertices.get(k).writeTo(places, k));
        return new Mesh(
                new PointCloud(Vec3.ZERO, places), potter.corners.build().toArray());
    }

    /** Half a ring, from one place on the wall to another. */
    private void handle(Vec3 foot, Vec3 head, double turn) {
        Vec3 middle = foot.plus(head).times(0.5);
        tube(6, 5, (row, angle) -> {
            Vec3 out = Pose.rotation(Vec3.Y, -Math.PI * row / 6).rotate(foot.minus(middle));
            Vec3 round = out.unit().times(Math.cos(angle)).plus(Vec3.Y.times(Math.sin(angle)));
            return Pose.rotation(Vec3.Z, turn).apply(middle.plus(out).plus(round.times(0.08)));
        });
    }

    private void tube(int rows, int columns, BiFunction<Integer, Double, Vec3> place) {
        for (int row = 0; row <= rows; row++) {
            int ring = vertices.size();
            for (int column = 0; column < columns; column++) {
                vertices.add(place.apply(row, 2 * Math.PI * column / columns));
                int here = ring + column;
                int next = ring + (column + 1) % columns;
                if (row > 0) {
                    IntStream.of(here - columns, next - columns, next, here - columns, next, here)
                            .forEach(corners);
                }
            }
        }
    }
}
