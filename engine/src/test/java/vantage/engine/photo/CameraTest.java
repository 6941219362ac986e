package vantage.engine.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

class CameraTest {
    private static final Lens LENS =
            new Lens(64, 48, 70, 72, 30, 25, new Distortion(-0.2, 0.05, 0.004, -0.007, 0.01, 0.02, 0.01, 0.003));
    private static final Camera CAMERA = Camera.looking(LENS, new Vec3(3, -4, 2), Vec3.ZERO, Vec3.Z);

    @Test
    void aPointOnAPixelsRayProjectsToThatPixel() {
        var random = new SplittableRandom(1);
        Projector projector = CAMERA.projector();
        for (int trial = 0; trial < 100; trial++) {
            double column = random.nextDouble(64);
            double row = random.nextDouble(48);
            assertThat(projector.project(pointAt(column, row))).isTrue();
            assertThat(new double[] {projector.column(), projector.row(), projector.depth()})
                    .containsExactly(new double[] {column, row, 5}, within(1e-8));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aTurnedCameraFindsAPointInTheTurnedPicture(int quarters) {
        int[] pixels = new int[64 * 48];
        pixels[5 * 64 + 57] = 0xFF0000;
        RgbImage turned = new RgbImage(64, 48, pixels).turned(quarters);
        Projector projector = CAMERA.turned(quarters).projector();

        assertThat(projector.project(pointAt(57.5, 5.5))).isTrue();
        assertThat(turned.pixel((int) projector.column(), (int) projector.row()))
                .isEqualTo(0xFF0000);
        assertThat(new double[] {projector.column() % 1, projector.row() % 1})
                .containsExactly(new double[] {0.5, 0.5}, within(1e-8));
        assertThat(CAMERA.turned(quarters).turned(-quarters).lens()).isEqualTo(LENS);
    }

    @Test
    void aCameraFollowsItsModelAndItsPicture() {
        Pose motion = Pose.rotationAbout(Vec3.X, new Vec3(1, 2, 3), 0.7);
        var origin = new Vec3(1e6, 0, 5);
        Projector projector =
                CAMERA.moved(motion).scaled(40).about(origin).resized(32, 24).projector();

        projector.project(motion.apply(pointAt(10, 40)).times(40).minus(origin));

        assertThat(new double[] {projector.column(), projector.row()})
                .containsExactly(new double[] {5, 20}, within(1e-6));
    }

    @Test
    void whatLiesBehindOrFarToTheSideIsNotSeen() {
        Projector projector = new Camera(
                        Lens.pinhole(64, 48, 70).withDistortion(Distortion.radial(-0.25, 0)), Pose.IDENTITY)
                .projector();

        assertThat(projector.project(0, 0, -1)).isFalse();
        assertThat(projector.project(2, 0, 1)).isFalse();
        assertThat(projector.column()).as("where the polynomial would put it").isEqualTo(32);
    }

    private static Vec3 pointAt(double column, double row) {
        return CAMERA.eye().plus(CAMERA.ray(column, row).times(5));
    }
}
