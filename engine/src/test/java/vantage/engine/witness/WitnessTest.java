package vantage.engine.witness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

/** A flat plate, 60 a side and far from the origin, that was measured everywhere but within 8 of (20, 20). */
class WitnessTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Vec3 ORIGIN = new Vec3(500_000, 4_500_000, 0);
    private static final Vec3 HOLE = new Vec3(20, 20, 0);
    private static final PointCloud PLATE = plate(1).withVertexNormals().vertices();
    private static final Witness SCAN = Witness.of(List.of(
            new Scan(PLATE.filter(point -> PLATE.offset(point).distanceTo(HOLE) > 8), null, true, 1, 0.02)));

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    @Test
    void verticesInAGapAreFilledAndMeasuredOnesAreNot() {
        Mesh marked = SCAN.mark(plate(1), WORKERS);

        for (int vertex = 0; vertex < PLATE.size(); vertex++) {
            double fromHole = PLATE.offset(vertex).distanceTo(HOLE);
            if (fromHole < 5.5 || fromHole > 8) {
                assertThat(marked.isFilled(vertex)).isEqualTo(fromHole < 5.5);
            }
        }
    }

    @Test
    void longTrianglesAcrossAGapAreFilledThoughTheirCornersWereMeasured() {
        Mesh coarse = plate(30);
        assertThat(SCAN.share(coarse.vertices(), WORKERS)).isEqualTo(1);

        Mesh marked = SCAN.mark(coarse, WORKERS);

        assertThat(marked.isTriangleFilled(0)).isTrue();
        assertThat(marked.isFilled(coarse.vertices().size() - 1)).isFalse();
    }

    @Test
    void aSecondWallJustBehindTheMeasuredOneIsNotVouchedFor() {
        assertThat(SCAN.vouchedFor(PLATE.moved(Pose.translation(Vec3.Z)), WORKERS)
                        .size())
                .isZero();
        assertThat(SCAN.share(PLATE.moved(Pose.translation(Vec3.Z.times(0.3))), WORKERS))
                .isBetween(0.94, 0.99);
    }

    @Test
    void aCopyInheritsTheMarksOfTheMeshThatItWasMadeFrom() {
        Mesh copy = plate(5);

        Mesh marked = Witness.of(SCAN.mark(plate(1), WORKERS), 0.5).mark(copy, WORKERS);

        assertThat(marked.isFilled(4 * 13 + 4)).isTrue();
        assertThat(marked.filledArea() / marked.area()).isBetween(0.03, 0.25);
    }

    private static Mesh plate(int step) {
        int side = 60 / step + 1;
        float[] offsets = new float[3 * side * side];
        for (int vertex = 0; vertex < side * side; vertex++) {
            new Vec3(vertex % side * step, Math.floorDiv(vertex, side) * step, 0).writeTo(offsets, vertex);
        }
        int[] corners = IntStream.range(0, side * (side - 1))
                .filter(at -> at % side < side - 1)
                .flatMap(at -> IntStream.of(at, at + 1, at + side + 1, at, at + side + 1, at + side))
                .toArray();
        return new Mesh(new PointCloud(ORIGIN, offsets), corners);
    }
}
