package vantage.engine.retrieve.keypoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.retrieve.piece.Pebbles;
import vantage.engine.retrieve.piece.Piece;

class DetectorsTest {
    static Stream<Detector> ranking() {
        return Stream.of(new Harris3D(), new Iss(), new Saliency());
    }

    /** Points drawn at random would be found again about one time in five. */
    @ParameterizedTest
    @MethodSource("ranking")
    void theStrongestKeypointsAreFoundAgainAtAnotherPoseScaleAndSampling(Detector detector) {
        Mesh pebble = Pebbles.lumpy(2);
        List<Vec3> before = strongest(detector, Pebbles.pieceOf(pebble), 16);
        Piece moved = Pebbles.pieceOf(Shapes.bent(pebble, Pebbles.ELSEWHERE::apply));
        List<Vec3> after = strongest(detector, moved, 16);

        assertThat(before.stream()
                        .map(Pebbles.ELSEWHERE::apply)
                        .filter(place -> distance(place, after) < 1.5 * moved.spacing()))
                .hasSizeGreaterThanOrEqualTo(9);
    }

    @Test
    void harrisFindsTheCornersOfACubeBeforeItsEdges() {
        Piece cube = Pebbles.pieceOf(Shapes.cube(2));
        List<Vec3> found = strongest(new Harris3D(), cube, 10);

        assertThat(Shapes.points(Shapes.cube(1))).allMatch(corner -> distance(corner, found) < 1.5 * cube.spacing());
    }

    @Test
    void issPassesOverFlatGround() {
        Piece bump = Pebbles.pieceOf(Shapes.sheet(30, (x, y) -> 0.4 * Math.exp(-20 * x * x - 12 * y * y)));

        assertThat(strongest(new Iss(), bump, 3)).allMatch(place -> Math.hypot(place.x(), place.y()) < 0.5);
    }

    @Test
    void saliencyIsDrawnToTheOneSpotOfColourOnABall() {
        Piece ball = Pebbles.painted(
                Pebbles.pieceOf(Shapes.ball(12)), place -> place.distanceTo(Vec3.Y) < 0.2 ? 0xC02020 : 0x807060);

        assertThat(strongest(new Saliency(), ball, 1).get(0).distanceTo(Vec3.Y)).isLessThan(0.25);
    }

    @Test
    void voxelsLeaveNoPlaceFarFromAKeypoint() {
        Piece pebble = Pebbles.pieceOf(Pebbles.lumpy(1));
        List<Vec3> found = strongest(new VoxelKeypoints(0.5), pebble, Integer.MAX_VALUE);

        assertThat(found).doesNotHaveDuplicates().hasSizeLessThan(pebble.count() / 5);
        assertThat(IntStream.range(0, pebble.count()).mapToObj(pebble.points()::position))
                .allMatch(place -> distance(place, found) < 0.5 * pebble.size());
    }

    private static List<Vec3> strongest(Detector detector, Piece piece, int count) {
        return IntStream.of(detector.keypoints(piece))
                .limit(count)
                .mapToObj(piece.points()::position)
                .toList();
    }

    private static double distance(Vec3 place, List<Vec3> others) {
        return others.stream().mapToDouble(place::distanceTo).min().orElseThrow();
    }
}
