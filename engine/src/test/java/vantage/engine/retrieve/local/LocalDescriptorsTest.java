package vantage.engine.retrieve.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static vantage.engine.retrieve.sets.VectorDistance.L1;
import static vantage.engine.retrieve.sets.VectorDistance.L2;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.Lab;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Shapes;
import vantage.engine.retrieve.piece.Pebbles;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;

class LocalDescriptorsTest {
    private static final Piece PLAIN = Pebbles.painted(Pebbles.pieceOf(Pebbles.lumpy(3)), place -> 0xB06030);
    private static final Piece STRIPED =
            Pebbles.painted(PLAIN, place -> Math.sin(place.z() / 5) > 0 ? 0xB06030 : 0x102050);
    private static final int[] KEYPOINTS = PointCloud.spread(PLAIN.count(), 20);
    private static final double RADIUS = 0.9;

    static Stream<Descriptor> ofShape() {
        return Stream.of(
                new SpinImage(),
                Pfh.SHAPE,
                new FastPfh(),
                Shot.SHAPE,
                new Narf(),
                new SurfacePatch(),
                new PointSignature());
    }

    static Stream<Descriptor> withColour() {
        return Stream.of(Pfh.SHAPE_AND_COLOUR, Shot.SHAPE_AND_COLOUR, new DiscAndRing(8, 5, 0.5, 0.5));
    }

    @ParameterizedTest
    @MethodSource({"ofShape", "withColour"})
    void isUnchangedByPoseAndScaleAndTellsPlacesApart(Descriptor descriptor) {
        float[][] before = descriptor.describe(STRIPED, KEYPOINTS, RADIUS);
        float[][] after = descriptor.describe(Pebbles.elsewhere(STRIPED), KEYPOINTS, RADIUS);

        for (int k = 0; k < KEYPOINTS.length; k++) {
            assertThat(L2.between(before[k], after[k])).isLessThan(0.003);
            assertThat(L2.between(before[k], after[(k + 1) % KEYPOINTS.length])).isGreaterThan(0.02);
        }
    }

    @ParameterizedTest
    @MethodSource("withColour")
    void colourTellsApartEqualShapes(Descriptor descriptor) {
        float[][] plain = descriptor.describe(PLAIN, KEYPOINTS, RADIUS);
        float[][] striped = descriptor.describe(STRIPED, KEYPOINTS, RADIUS);

        assertThat(IntStream.range(0, KEYPOINTS.length)).allMatch(k -> L2.between(plain[k], striped[k]) > 0.2);
    }

    @ParameterizedTest
    @MethodSource("ofShape")
    void isBlindToPaint(Descriptor descriptor) {
        assertThat(descriptor.describe(PLAIN, KEYPOINTS, RADIUS))
                .isDeepEqualTo(descriptor.describe(STRIPED, KEYPOINTS, RADIUS));
    }

    @ParameterizedTest
    @MethodSource({"ofShape", "withColour"})
    void describesALonePointWithoutColourAtTheUsualLength(Descriptor descriptor) {
        var lone = new Piece(PLAIN.points().select(new int[] {0}).withColours(null), 1, 0.2);
        float[] found = descriptor.describe(lone, new int[] {0}, RADIUS)[0];

        assertThat(found).hasSameSizeAs(descriptor.describe(PLAIN, new int[] {0}, RADIUS)[0]);
        assertThat(L2.between(found, new float[found.length])).isLessThanOrEqualTo(2);
    }

    @Test
    void theSpinImageOfAPlaneIsItsMiddleRow() {
        Piece plane = Pebbles.pieceOf(Shapes.sheet(2, (x, y) -> 0.3 * x));
        float[] image = new SpinImage().describe(plane, new int[] {0}, 1)[0];

        assertThat(IntStream.range(0, 6)
                        .mapToDouble(column -> Math.pow(image[11 * column + 5], 2))
                        .sum())
                .isCloseTo(1, within(1e-4));
    }

    /** A sphere of radius r cuts a ball of radius 1 at a depth of r² / 2. */
    @Test
    void theContoursOfABallAreCirclesAtTheKnownDepth() {
        Support support = new Support(Shapes.ball(16).withVertexNormals().vertices(), 0.8).about(100);
        var contours = new Contours(support, support.normal().perpendicular(), 3, 12);

        for (int sample = 0; sample < contours.count(); sample++) {
            Vec3 place = contours.place(sample).times(0.8);
            assertThat(contours.has(sample)).isTrue();
            assertThat(place.z()).isCloseTo(-place.dot(place) / 2, within(0.005));
        }
    }

    @Test
    void contoursEndWhereTheSurfaceDoes() {
        Support edge =
                new Support(Shapes.sheet(20, (x, y) -> 0).withVertexNormals().vertices(), 0.6).about(10);
        var contours = new Contours(edge, Vec3.X, 1, 4);

        assertThat(IntStream.range(0, 4).mapToObj(contours::has)).containsExactly(true, true, true, false);
    }

    @Test
    void narfSeesTheOutlineOfAPlaneThatHasNoRelief() {
        var plane = new Piece(Shapes.sheet(20, (x, y) -> 0).withVertexNormals().vertices(), 1, 0.1);
        float[][] middleAndCorner = new Narf().describe(plane, new int[] {220, 0}, 0.8);

        assertThat(middleAndCorner[0]).containsOnly(new float[] {0}, within(1e-6f));
        assertThat(middleAndCorner[1][0]).isBetween(0.1f, 0.5f);
    }

    @Test
    void theEvolvedDistanceIsTheWeightedSumOfShapeAndColour() {
        double[] distances = Stream.of(1.0, 0.0, 0.7)
                .map(weight -> new DiscAndRing(8, 5, 0.5, weight))
                .mapToDouble(
                        own -> L1.between(own.describe(PLAIN, KEYPOINTS, 1)[0], own.describe(STRIPED, KEYPOINTS, 1)[1]))
                .toArray();

        assertThat(Arrays.stream(distances)).allMatch(distance -> distance > 0);
        assertThat(distances[2]).isCloseTo(0.7 * distances[0] + 0.3 * distances[1], within(1e-4));
    }

    @Test
    void redHasItsPublishedPlaceInCielab() {
        assertThat(Shot.difference(Shot.labOf(0xFF0000), new Lab(53.24, 80.09, 67.20)))
                .isLessThan(0.002);
    }
}
