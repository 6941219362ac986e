package vantage.engine.retrieve.views;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import boofcv.struct.image.GrayF32;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import vantage.engine.math.Bounds;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.retrieve.Silhouette;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.sets.VectorDistance;
import vantage.engine.retrieve.sets.Vectors;
import vantage.engine.work.Workers;

/** The parts that the view-based methods are made of. */
class PicturesTest {
    private static final Workers WORKERS = new Workers(1);

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    @Test
    void theNormalPoseStandsAMugOnItsAxisWithItsHandleTowardsY() {
        Bounds bounds = Posed.of(Sitter.of(Shapes.bent(Pots.mug(), Pots::elsewhere), WORKERS))
                .mesh()
                .vertices()
                .bounds();

        assertThat(bounds.centre().x()).isCloseTo(0, within(0.02));
        assertThat(bounds.centre().z()).isCloseTo(0, within(0.02));
        assertThat(bounds.max().y() / -bounds.min().y()).isCloseTo(1.58 / 0.85, withinPercentage(5));
        assertThat(bounds.max().y()).isCloseTo(1, within(0.03));
    }

    @Test
    void aCylinderUnrollsToAnEvenPanorama() {
        var tube = new Posed(Pots.thrown(z -> 0.5));

        List<GrayF32> pictures = Projections.cylindrical(tube, new TriangleTree(tube.mesh()), Vec3.Z, 8);

        pictures.get(0).forEachPixel((x, y, radius) -> assertThat(radius).isCloseTo(0.476f, within(0.01f)));
        pictures.get(1).forEachPixel((x, y, facing) -> assertThat(facing).isGreaterThan(0.97f));
    }

    @Test
    void theLowMagnitudesAreThoseOfThePlainTransformOfAShiftedPicture() {
        var random = new SplittableRandom(1);
        var picture = new GrayF32(12, 8);
        picture.forEachXY((x, y) -> picture.set(x, y, random.nextFloat()));
        List<Double> plain = new ArrayList<>();
        for (int[] frequency : new int[][] {{0, 0}, {0, 1}, {0, 2}, {1, -1}, {1, 0}, {1, 1}, {2, 0}}) {
            double[] sum = new double[2];
            picture.forEachPixel((x, y, value) -> {
                double phase = 2 * Math.PI * (frequency[0] * (x + 5) / 12.0 + frequency[1] * (y + 3) / 8.0);
                sum[0] += value * Math.cos(phase) / 96;
                sum[1] += value * Math.sin(phase) / 96;
            });
            plain.add(Math.hypot(sum[0], sum[1]));
        }

        assertThat(Fourier.lowMagnitudes(picture, 2)).containsExactly(Vectors.of(7, plain::get), within(1e-5f));
    }

    @Test
    void polarMomentsIgnorePlaceSizeTurnAndHandedness() {
        float[] plain = PolarMoments.of(egg(50, 20, 0, 1, 0.3));

        double moved = VectorDistance.L1.between(plain, PolarMoments.of(egg(60, 31, 0.7, -1, 0.3)));
        double other = VectorDistance.L1.between(plain, PolarMoments.of(egg(50, 20, 0, 1, 0.1)));

        assertThat(plain).hasSize(212);
        assertThat(moved).isLessThan(other / 4);
    }

    @Test
    void theRadialPolynomialsAreZernikesAndKrawtchouks() {
        assertThat(PolarMoments.zernike(4, 0, 0.3)).isCloseTo(6 * 0.0081 - 6 * 0.09 + 1, within(1e-12));
        assertThat(PolarMoments.zernike(5, 3, 0.5)).isCloseTo(5 / 32.0 - 4 / 8.0, within(1e-12));
        assertThat(IntStream.range(0, 24)
                        .mapToDouble(ring -> PolarMoments.krawtchouk(2, ring) * PolarMoments.krawtchouk(4, ring))
                        .sum())
                .isCloseTo(0, within(1e-3));
    }

    @Test
    void anOutlineMindsAShoulderThatHasMovedLessThanOneThatIsGone() {
        float[] vase = outline(y -> y < 30 ? 10 : 30);
        float[] lower = outline(y -> y < 38 ? 10 : 30);
        float[] cone = outline(y -> 10 + y / 5);

        assertThat(Outline.distance(vase, vase)).isZero();
        assertThat(Outline.distance(vase, lower))
                .isCloseTo(Outline.distance(lower, vase), within(1e-6))
                .isLessThan(Outline.distance(vase, cone) / 3);
        assertThat(Outline.distance(Outline.upsideDown(vase), outline(y -> y < 70 ? 30 : 10)))
                .isLessThan(0.01);
    }

    @Test
    void theShapeSpectrumHasABallAsACapAndATubeAsARidge() {
        assertThat(medianShapeIndex(Shapes.ball(12))).isGreaterThan(0.9);
        assertThat(medianShapeIndex(Pots.thrown(z -> 0.7))).isCloseTo(0.75, within(0.05));
    }

    private static double medianShapeIndex(Mesh mesh) {
        float[] spectra = new ShapeSpectra().vector(Sitter.of(mesh, WORKERS).picture(Vec3.X));
        return IntStream.range(0, ShapeSpectra.BINS)
                        .filter(bin -> spectra[bin] < 0.5)
                        .count()
                / (double) ShapeSpectra.BINS;
    }

    private static float[] outline(DoubleUnaryOperator halfWidth) {
        var inside = new BitSet();
        for (int y = 0; y < 100; y++) {
            int half = (int) halfWidth.applyAsDouble(y);
            inside.set(100 * y + 50 - half, 100 * y + 50 + half);
        }
        return Outline.of(new Silhouette(100, 100, inside));
    }

    private static GrayF32 egg(int centre, double size, double turn, int hand, double lobes) {
        var picture = new GrayF32(120, 120);
        picture.forEachXY((x, y) -> {
            double angle = hand * Math.atan2(y - centre, x - centre) + turn;
            double radius = size * (1 + lobes * Math.cos(2 * angle) + 0.15 * Math.sin(3 * angle + 1));
            picture.set(x, y, Math.hypot(x - centre, y - centre) < radius ? 1 : 0);
        });
        return picture;
    }
}
