package vantage.app.dome;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.dome.Specimen.Shape;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.relief.Background;
import vantage.engine.relief.Mask;
import vantage.engine.relief.PhotometricStereo;
import vantage.engine.relief.Shading;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

class PhotometricStereoTest {
    private static final int SIDE = 72;
    private static final List<Vec3> LIGHTS = DomeScene.lights(20);
    private static final DomeScene BOSS = new DomeScene(new Specimen(Shape.BOSS, 9), SIDE, DomeScene.VELVET, 0.2);
    private static final List<RgbImage> PICTURES =
            LIGHTS.stream().map(BOSS::picture).toList();

    @AutoClose
    private static final Workers WORKERS = new Workers(2);

    @ParameterizedTest
    @CsvSource({
        "COIN,   1, 0.1,  24, DARK",
        "COIN,   2, 0.3,  12, PLAIN",
        "BOSS,   3, 0.15, 24, PLAIN",
        "BOSS,   4, 0.4,  8,  DARK",
        "TABLET, 5, 0.25, 24, DARK",
        "TABLET, 6, 0.1,  12, PLAIN",
        "WALL,   7, 0.3,  24, NONE"
    })
    void normalsAreWithinThreeDegreesDespiteShadowsGlossAndNoise(
            Shape shape, long seed, double roughness, int lamps, Background background) {
        Vec3 table = background == Background.PLAIN ? DomeScene.CARD : DomeScene.VELVET;
        var scene = new DomeScene(new Specimen(shape, seed), SIDE, table, roughness);
        List<Vec3> lights = DomeScene.lights(lamps);

        Shading.Solved solved =
                solve(lights, lights.stream().map(scene::picture).toList());

        Mask found = solved.relief().measured();
        Mask truth = found.with(scene::covers);
        assertThat(solved.background()).isEqualTo(background);
        assertThat(truth.shrunk(2).where(found.inverted()::has).count()).isZero();
        assertThat(found.where(truth.grown(2).inverted()::has).count()).isZero();
        assertThat(Quantiles.of(degrees(scene, solved), 0.95)).isLessThan(3);
        double[] misses = truth.where(found::has)
                .pixels()
                .mapToDouble(pixel -> solved.relief().heights().get(pixel) - scene.height(pixel))
                .toArray();
        assertThat(Quantiles.of(misses, 0.95) - Quantiles.of(misses, 0.05)).isLessThan(0.03 * SIDE);
        double[] colours = truth.pixels()
                .mapToDouble(pixel -> Srgb.light(solved.albedo().pixel(pixel % SIDE, pixel / SIDE))
                        .distanceTo(scene.albedo(pixel)))
                .toArray();
        assertThat(Quantiles.of(colours, 0.95)).isLessThan(0.07);
    }

    @Test
    void aLampThatDidNotFireAndTwoPicturesThatChangedPlacesAreLeftOut() {
        List<RgbImage> pictures = new ArrayList<>(PICTURES);
        pictures.set(4, new RgbImage(SIDE, SIDE, new int[SIDE * SIDE]));
        Collections.swap(pictures, 10, 11);

        Shading.Solved solved = solve(LIGHTS, pictures);

        assertThat(solved.used()).hasSize(17).doesNotContain(4, 10, 11);
        assertThat(Quantiles.of(degrees(BOSS, solved), 0.95)).isLessThan(3);
    }

    @Test
    void wrongLightsShowInTheEvidence() {
        List<Vec3> mirrored = LIGHTS.stream()
                .map(light -> new Vec3(light.x(), -light.y(), light.z()))
                .toList();
        List<Vec3> turned = LIGHTS.stream()
                .map(light -> new Vec3(-light.y(), light.x(), light.z()))
                .toList();
        List<Vec3> shuffled = new ArrayList<>(LIGHTS);
        Collections.shuffle(shuffled, new Random(1));
        var wall = new DomeScene(new Specimen(Shape.WALL, 9), SIDE, DomeScene.VELVET, 0.2);

        Shading.Solved sound = solve(LIGHTS, PICTURES);

        assertThat(sound.residual()).isLessThan(0.02);
        assertThat(sound.misfitDegrees()).isLessThan(2);
        assertThat(solve(shuffled, PICTURES).residual()).isGreaterThan(0.12);
        assertThat(solve(turned, PICTURES).misfitDegrees()).isGreaterThan(8);
        assertThat(solve(mirrored, LIGHTS.stream().map(wall::picture).toList()).misfitDegrees())
                .isGreaterThan(8);
    }

    @Test
    void thePlainMarginOfAFlatPageIsNoBackground() {
        List<RgbImage> pictures = LIGHTS.stream()
                .map(light -> new RgbImage(
                        SIDE,
                        SIDE,
                        IntStream.range(0, SIDE * SIDE)
                                .map(pixel -> Srgb.colour(
                                        (BOSS.covers(pixel) ? BOSS.albedo(pixel) : DomeScene.CARD).times(light.z())))
                                .toArray()))
                .toList();

        assertThat(solve(LIGHTS, pictures).relief().surface().share()).isEqualTo(1);
    }

    @Test
    void theNormalsAreTheSameAtAnyThreadCount() {
        try (var one = new Workers(1)) {
            var alone =
                    (Shading.Solved) new PhotometricStereo(LIGHTS, PICTURES::get, null).solve(one, Progress.UNHEARD);
            assertThat(degrees(BOSS, alone)).isEqualTo(degrees(BOSS, solve(LIGHTS, PICTURES)));
        }
    }

    private static Shading.Solved solve(List<Vec3> lights, List<RgbImage> pictures) {
        return (Shading.Solved) new PhotometricStereo(lights, pictures::get, null).solve(WORKERS, Progress.UNHEARD);
    }

    private static double[] degrees(DomeScene scene, Shading.Solved solved) {
        return solved.relief()
                .measured()
                .where(scene::covers)
                .pixels()
                .mapToDouble(pixel -> solved.normals().scaled(pixel).unit().dot(scene.normal(pixel)))
                .map(cosine -> Math.toDegrees(Math.acos(Math.min(1, cosine))))
                .toArray();
    }
}
