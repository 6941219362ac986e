package vantage.engine.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Shapes;
import vantage.engine.work.Workers;

class ViewGeometryTest {
    private static final Sensor SENSOR = new Sensor(100, 100, 140, 60, new Vec3(0.5, 0, 0), 0);
    private static final Lattice LATTICE = Lattice.round(new Volume(Vec3.ZERO, 1.2), 64);

    @ParameterizedTest
    @ValueSource(ints = {1, 5, 200})
    void distancesAgreeWithExhaustiveSearch(int marks) {
        var lattice = new Lattice(Vec3.ZERO, 1, 12);
        int[] cells = new Random(marks).ints(marks, 0, lattice.size()).toArray();
        boolean[] marked = new boolean[lattice.size()];
        IntStream.of(cells).forEach(cell -> marked[cell] = true);
        float[] distances = lattice.distancesTo(marked);
        for (int cell = 0; cell < distances.length; cell++) {
            Vec3 centre = lattice.centre(cell);
            double nearest = IntStream.of(cells)
                    .mapToDouble(mark -> lattice.centre(mark).distanceTo(centre))
                    .min()
                    .orElseThrow();
            assertThat((double) distances[cell]).isCloseTo(Math.min(12, nearest), within(1e-4));
        }
    }

    @Test
    void samplesAddUpToTheArea() {
        // Off centre, since a ball in step with the lattice meets too many of its cells at once.
        PointCloud ball =
                bowl(2).moved(Pose.translation(new Vec3(0.013, 0.007, 0.029))).about(Vec3.ZERO);
        int samples = new Shell(LATTICE, ball).samples().size();
        assertThat(samples * LATTICE.cell() * LATTICE.cell()).isCloseTo(4 * Math.PI, within(0.3));
    }

    @Test
    void theInsideIsSeenThroughTheMouthAndNowhereElse() {
        double lip = 0.8;
        PointCloud wall = bowl(lip);
        var shell = new Shell(LATTICE, wall);
        var random = new Random(1);
        int open = 0;
        int wrong = 0;
        for (int ray = 0; ray < 4000; ray++) {
            Vec3 from = wall.offset(random.nextInt(wall.size()));
            Vec3 exit = new Vec3(random.nextGaussian(), random.nextGaussian(), 1 + random.nextGaussian()).unit();
            Vec3 way = exit.minus(from).unit();
            if (way.dot(from) < -0.5 && Math.abs(exit.z() - lip) > LATTICE.cell()) {
                boolean clear =
                        shell.isClear((float) from.x(), (float) from.y(), (float) from.z(), from.plus(way.times(4)));
                open += clear ? 1 : 0;
                wrong += clear == (exit.z() > lip) ? 0 : 1;
            }
        }
        assertThat(open).isGreaterThan(500);
        assertThat(wrong).isLessThan(10);
    }

    @Test
    void trimmingOnlyWhatWasAddedGivesTheSameAsTrimmingAll() {
        var part = new Shell(LATTICE, bowl(0));
        Shell whole = part.with(
                bowl(2).moved(Pose.translation(new Vec3(0.02, 0, 0.01))).about(Vec3.ZERO));
        Predicate<Vec3> isAir = place -> place.x() > 0.3;
        try (var workers = new Workers(2)) {
            assertThat(pointsKept(whole.trimmed(isAir, part.trimmed(isAir, workers), workers)))
                    .isEqualTo(pointsKept(whole.trimmed(isAir, workers)))
                    .isNotEqualTo(pointsKept(whole));
        }
    }

    private static int[] pointsKept(Shell shell) {
        return IntStream.range(0, LATTICE.size()).map(shell::pointIn).toArray();
    }

    @Test
    void aStationMeasuresTheCapThatItsIncidenceLimitAllows() {
        PointCloud ball = bowl(2);
        var station = new Station(SENSOR, Pose.looking(new Vec3(0, 0, -4), Vec3.ZERO, Vec3.Y), null);
        double halfAngle = Math.toRadians(60) - Math.asin(Math.sin(Math.toRadians(60)) / 4);
        PointCloud even = new Shell(LATTICE, ball).samples();
        assertThat((double) station.measures(even, new Shell(LATTICE, ball)).cardinality() / even.size())
                .isCloseTo((1 - Math.cos(halfAngle)) / 2, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(ints = {9, 64})
    void nearnessCountsTheMovesOfAKing(int across) {
        var lattice = new Lattice(Vec3.ZERO, 1, across);
        var set = new CellSet(lattice);
        List<Vec3> members =
                List.of(new Vec3(0, across - 1, 3), new Vec3(across - 1, 0, 0), new Vec3(4, 5, across - 2));
        members.forEach(at -> set.add((int) at.x(), (int) at.y(), (int) at.z()));

        byte[] expected = new byte[lattice.size()];
        for (int cell = 0; cell < expected.length; cell++) {
            for (Vec3 member : members) {
                Vec3 gap = lattice.centre(cell).minus(new Vec3(0.5, 0.5, 0.5)).minus(member);
                double moves = Math.max(Math.abs(gap.x()), Math.max(Math.abs(gap.y()), Math.abs(gap.z())));
                expected[cell] = (byte) Math.max(expected[cell], 5 - moves);
            }
        }
        assertThat(set.nearness(5)).isEqualTo(expected);
    }

    @Test
    void aTurntableHidesWhatIsBehindIt() {
        var table = new Turntable(new Vec3(0, 0, -1), Vec3.Z, 1.5);
        assertThat(table.hides(new Vec3(1, 0, -4), Vec3.ZERO)).isTrue();
        assertThat(table.hides(new Vec3(4, 0, -2), Vec3.ZERO)).isFalse();
        assertThat(table.hides(new Vec3(1, 0, 4), Vec3.ZERO)).isFalse();
    }

    @Test
    void aPlanDoesWithoutTheRowThatGreedTakesFirst() {
        List<int[]> columns = Stream.of(0b011, 0b011, 0b010, 0b101, 0b101, 0b100)
                .map(rows -> BitSet.valueOf(new long[] {rows}).stream().toArray())
                .toList();
        var cover = new Cover(3, columns, new double[] {1, 1, 1, 1, 1, 1});
        assertThat(cover.plan(BitSet.valueOf(new long[] {0b111}), 6).stream()).containsExactly(1, 2);
        assertThat(cover.plan(BitSet.valueOf(new long[] {0b011}), 6).stream()).containsExactly(0, 1);
        assertThat(cover.plan(new BitSet(), 6).isEmpty()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.5, 3})
    void anImageHasNoGapsHoweverSparseItsScanAndDropsAStray(double pixelsApart) {
        var points = new OrientedPoints();
        double step = pixelsApart * 4 / SENSOR.focalPixels();
        for (double x = -1 + 1e-3; x < 1; x += step) {
            for (double y = -1 + 1e-3; y < 1; y += step) {
                points.add(new Vec3(x, y, 4), Vec3.Z);
            }
        }
        points.add(new Vec3(0.65, 0.65, 2), Vec3.Z);
        RangeImage image = RangeImage.of(points.cloud(), SENSOR);
        assertThat(new Random(1).doubles(200, -0.9, 0.9)).allMatch(x -> image.depthAt(x, x / 3, 4) == 4);
        assertThat(image.depthAt(0.65, 0.65, 2)).isZero();
        PointCloud seen = image.points();
        assertThat(IntStream.range(0, seen.size())).isNotEmpty().allMatch(point -> seen.normalZ(point) < -0.99);
    }

    /** A ball of radius 1, cut off at a height. */
    private static PointCloud bowl(double lip) {
        PointCloud ball = Shapes.ball(100).withVertexNormals().vertices().about(Vec3.ZERO);
        return VoxelGrid.thin(ball.filter(point -> ball.z(point) < lip), LATTICE.cell());
    }
}
