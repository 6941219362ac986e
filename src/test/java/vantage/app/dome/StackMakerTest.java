package vantage.app.dome;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.dome.Specimen.Shape;
import vantage.engine.cloud.PointCloud;
import vantage.engine.focus.FocusStack;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Quantiles;
import vantage.engine.relief.Field;
import vantage.engine.relief.HeightMap;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.read.Source;

class StackMakerTest {
    private static final int SIDE = 128;
    private static final StackScene BOSS = new StackScene(new Specimen(Shape.BOSS, 5), SIDE, 14, 0.34);

    @TempDir
    static Path shared;

    private static List<Source> boss;

    @BeforeAll
    static void render() throws IOException {
        boss = written(BOSS, shared);
    }

    @ParameterizedTest
    @CsvSource({"COIN, 1, 12, 0.2", "BOSS, 2, 20, 0.34", "TABLET, 3, 11, 0.18", "WALL, 4, 24, 0.26"})
    void depthIsWithinOnePercentOfTheSizeAndIsClaimedOnlyForTexture(
            Shape shape, long seed, int count, double top, @TempDir Path folder) throws IOException {
        var specimen = new Specimen(shape, seed);
        var scene = new StackScene(specimen, SIDE, count, top);

        Stack stack = make(written(scene, folder), scene.step(), Size.ofPixel(1.0 / SIDE), false);

        PointCloud points = stack.mesh().vertices();
        int[] measured = IntStream.range(0, points.size())
                .filter(point -> !stack.mesh().isFilled(point))
                .toArray();
        double[] misses = IntStream.of(measured)
                .filter(point -> specimen.covers(points.x(point), points.y(point)))
                .mapToDouble(point ->
                        points.z(point) + scene.focus(count / 2) - specimen.height(points.x(point), points.y(point)))
                .toArray();
        double meanSquare =
                Arrays.stream(misses).map(miss -> miss * miss).average().orElseThrow();
        assertThat(Math.sqrt(meanSquare)).isLessThan(0.01 * specimen.width());
        assertThat(Quantiles.median(Arrays.stream(misses).map(Math::abs).toArray()))
                .as("finer than the nearest slice gives")
                .isLessThan(scene.step() / 4);
        assertThat(misses.length).isGreaterThan((int) (0.55 * Math.pow(SIDE * specimen.width(), 2)));
        assertThat(IntStream.of(measured))
                .noneMatch(point -> StackScene.blankness(points.x(point), points.y(point)) > 4.0 / SIDE)
                .allMatch(point -> specimen.covers(0.9 * points.x(point), 0.9 * points.y(point)));
        assertThat(stack.evidence().breathing()).isCloseTo((top + 0.04) / 8, within(0.01));
        assertThat(stack.evidence().hollow()).isFalse();
    }

    @Test
    void thePictureIsSharperThanASliceAndTheDepthMapSpansTheStack() throws IOException {
        Stack stack = make(boss, 1, Size.ofPixel(1), false);

        RgbImage truth = BOSS.sharp();
        assertThat(difference(stack.sharp(), truth)).isLessThan(0.7 * difference(BOSS.slice(7), truth));
        var png = new ByteArrayOutputStream();
        stack.depthPng().writeTo(png);
        Raster depth = ImageIO.read(new ByteArrayInputStream(png.toByteArray())).getRaster();
        assertThat(depth.getSample(2, 2, 0)).isZero();
        assertThat(depth.getSample(SIDE / 2 - 5, SIDE / 2, 0) / 65_535.0)
                .isCloseTo((BOSS.specimen().height(-0.035, 0) + 0.04) / 0.38, within(0.03));
    }

    @Test
    void aStackInTheOtherOrderOrOneThatStopsShortShowsInTheEvidence() {
        assertThat(make(boss, 1.0, Size.ofWidth(30), true).evidence().hollow()).isTrue();
        assertThat(make(boss, 1.0, Size.ofWidth(30), false).evidence().outOfRangeShare())
                .isLessThan(0.02);
        List<Source> cut = boss.stream()
                .filter(slice -> !slice.name().matches("slice [1-4]\\.jpg"))
                .toList();
        assertThat(make(cut, 1.0, Size.ofWidth(30), false).evidence().outOfRangeShare())
                .isGreaterThan(0.1);
    }

    @Test
    void aStackThatIsMagnifiedBeyondItsDetailStillGivesDepth() {
        List<RgbImage> soft = IntStream.range(0, BOSS.count())
                .mapToObj(slice -> Field.lightOf(BOSS.slice(slice), 1))
                .map(light -> Field.of(3 * SIDE, 3 * SIDE, at -> light.get(at % (3 * SIDE) / 3, at / (9 * SIDE)))
                        .blurred(12))
                .map(light -> IntStream.range(0, light.size())
                        .map(at -> Srgb.colour(light.get(at), light.get(at), light.get(at))))
                .map(pixels -> new RgbImage(3 * SIDE, 3 * SIDE, pixels.toArray()))
                .toList();

        try (var workers = new Workers(2)) {
            HeightMap relief = new FocusStack(soft.size(), soft::get)
                    .merge(workers, Progress.UNHEARD)
                    .relief();
            assertThat(relief.cellPixels()).isGreaterThan(1);
            assertThat(relief.measured().share()).isGreaterThan(0.3);
        }
    }

    @Test
    void whatIsNoStackIsRefused() {
        assertThatThrownBy(() -> make(boss.subList(0, 4), 1, Size.ofPixel(1), false))
                .hasMessageContaining("this one has 4");
        assertThatThrownBy(() -> make(Collections.nCopies(6, boss.get(9)), 1, Size.ofPixel(1), false))
                .hasMessageContaining("comes into focus");
    }

    /** In the order of the alphabet, which puts 10 before 2. */
    private static List<Source> written(StackScene scene, Path folder) throws IOException {
        scene.writeTo(folder);
        return IntStream.rangeClosed(1, scene.count())
                .mapToObj(number -> "slice " + number + ".jpg")
                .map(name -> Source.of(folder.resolve(name), name))
                .sorted(Comparator.comparing(Source::name))
                .toList();
    }

    private static double difference(RgbImage a, RgbImage b) {
        return IntStream.range(0, SIDE * SIDE)
                .filter(at ->
                        BOSS.specimen().covers((double) (at % SIDE) / SIDE - 0.5, (double) at / SIDE / SIDE - 0.5))
                .mapToDouble(at ->
                        Srgb.light(a.pixel(at % SIDE, at / SIDE)).distanceTo(Srgb.light(b.pixel(at % SIDE, at / SIDE))))
                .map(difference -> difference * difference)
                .sum();
    }

    private static Stack make(List<Source> slices, double step, Size size, boolean farFirst) {
        try (var workers = new Workers(2)) {
            return StackMaker.make(slices, step, size, farFirst, workers, Progress.UNHEARD);
        }
    }
}
