package vantage.engine.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.image.Lab;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.paint.ColourCard.Corner;
import vantage.engine.paint.ColourCard.Doubtful;
import vantage.engine.paint.ColourCard.Read;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;
import vantage.engine.photo.Projector;
import vantage.engine.render.Mottle;

class ColourCardTest {
    private static final Lens LENS = Lens.pinhole(320, 240, 400);

    /** Warm light, a camera that mixes its channels and adds contrast, and too little exposure. */
    private static Vec3 asShot(Vec3 light) {
        var mixed = new Vec3(
                light.dot(new Vec3(0.75, 0.12, 0.02)),
                light.dot(new Vec3(0.06, 0.6, 0.05)),
                light.dot(new Vec3(0.01, 0.08, 0.38)));
        return ColourCorrection.raised(mixed, 1.12);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1.7, 3.3, 4.0})
    void findsACardAnyWayRoundAndCorrectsOtherColoursByIt(double roll) {
        Camera camera = camera(roll);
        RgbImage picture = picture(camera, Patches.TRUE_LIGHTS, ColourCardTest::asShot);

        List<Corner> found = ColourCard.find(picture).orElseThrow();
        var read = (Read) ColourCard.read(picture, found);

        for (int corner = 0; corner < 4; corner++) {
            assertThat(found.get(corner).distanceTo(corners(camera, 0.43).get(corner)))
                    .isLessThan(1.5);
        }
        assertThat(read.errorBefore()).isGreaterThan(10);
        assertThat(read.errorAfter()).isLessThan(1);
        Vec3 terracotta = Srgb.light(0xB5653C);
        assertThat(Lab.of(read.correction().apply(asShot(terracotta))).differenceFrom(Lab.of(terracotta)))
                .isLessThan(1);
    }

    @ParameterizedTest(name = "{0} steps beyond the centres")
    @ValueSource(doubles = {0, 0.43, 0.8})
    void takesPickedCornersInAnyOrder(double margin) {
        List<Corner> corners = new ArrayList<>(corners(camera(2), margin));
        Collections.swap(corners, 0, 1);

        var read = (Read) ColourCard.read(picture(camera(2), Patches.TRUE_LIGHTS, ColourCardTest::asShot), corners);

        assertThat(read.errorAfter()).isLessThan(1);
    }

    @Test
    void otherTilesAreNoCard() {
        List<Vec3> shuffled = new ArrayList<>(Patches.TRUE_LIGHTS);
        Collections.shuffle(shuffled, new Random(1));
        RgbImage picture = picture(camera(0), shuffled, light -> light);

        assertThat(ColourCard.find(picture)).isEmpty();
        assertThat(ColourCard.read(picture, corners(camera(0), 0.43))).isInstanceOf(Doubtful.class);
        assertThat(ColourCard.read(picture, Collections.nCopies(4, new Corner(9, 9))))
                .isInstanceOf(Doubtful.class);
    }

    @Test
    void anOverexposedOrHalfShadedCardIsDoubted() {
        List<Vec3> shaded = new ArrayList<>(Patches.TRUE_LIGHTS);
        Stream.of(4, 5, 10, 11, 16, 17, 22, 23)
                .forEach(patch -> shaded.set(patch, shaded.get(patch).times(0.4)));
        List<Corner> corners = corners(camera(0), 0.43);

        assertThat(ColourCard.read(picture(camera(0), Patches.TRUE_LIGHTS, light -> light.times(2)), corners))
                .isEqualTo(new Doubtful("the card is overexposed"));
        assertThat(ColourCard.read(picture(camera(0), shaded, light -> light), corners))
                .isInstanceOf(Doubtful.class);
    }

    /** The card lies in the plane z = 0, with its first patch at the origin, and is seen at a slant. */
    private static Camera camera(double roll) {
        var up = new Vec3(Math.sin(roll), -Math.cos(roll), 0);
        return Camera.looking(LENS, new Vec3(9, 7, -17), new Vec3(2, 1.5, 0), up);
    }

    private static List<Corner> corners(Camera camera, double margin) {
        Projector projector = camera.projector();
        return Stream.of(
                        new Vec3(-margin, -margin, 0),
                        new Vec3(5 + margin, -margin, 0),
                        new Vec3(5 + margin, 3 + margin, 0),
                        new Vec3(-margin, 3 + margin, 0))
                .map(corner -> {
                    projector.project(corner);
                    return new Corner(projector.column(), projector.row());
                })
                .toList();
    }

    private static RgbImage picture(Camera camera, List<Vec3> patches, UnaryOperator<Vec3> shot) {
        var table = new Mottle(1, 4);
        var random = new Random(1);
        Pose pose = camera.modelFromCamera();
        int[] pixels = new int[320 * 240];
        Arrays.setAll(pixels, pixel -> {
            Vec3 ray = pose.rotate(LENS.ray(pixel % 320 + 0.5, Math.floorDiv(pixel, 320) + 0.5));
            Vec3 at = pose.shift().minus(ray.times(pose.shift().z() / ray.z()));
            double beyond = Math.max(Math.abs(at.x() - 2.5) - 2.5, Math.abs(at.y() - 1.5) - 1.5);
            double off = Math.max(Math.abs(at.x() - Math.rint(at.x())), Math.abs(at.y() - Math.rint(at.y())));
            Vec3 light = beyond < 0.43 && off < 0.43
                    ? patches.get((int) (6 * Math.rint(at.y()) + Math.rint(at.x())))
                    : beyond < 0.8 ? Srgb.light(0x282828) : table.light(at);
            return Srgb.colour(shot.apply(light).times(1 + 0.03 * random.nextGaussian()));
        });
        return new RgbImage(320, 240, pixels);
    }
}
