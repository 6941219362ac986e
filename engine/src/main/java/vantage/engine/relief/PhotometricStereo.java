package vantage.engine.relief;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/**
 * Finds normals, albedo and a relief from pictures that a fixed camera took, each under one lamp. Camera and lamps are
 * taken to be far away.
 *
 * @param lights unit vectors towards the lamps, with x right, y up and z towards the camera
 * @param pictures gives the picture of each light, in sRGB and all of one size. One is held at a time, and some are asked for twice
 * @param mask bright on the object, and of the same size; without one, the background is looked for
 */
public record PhotometricStereo(
        List<Vec3> lights,
        IntFunction<RgbImage> pictures,
        @Nullable RgbImage mask) {
    /** A byte is held for each pixel of each picture. */
    private static final double MOST_SAMPLES = 360e6;

    private static final double MOST_PIXELS = 8e6;
    private static final int PICTURES_FOR_COLOUR = 10;

    /** A surface needs this many cells to be more than a speck. */
    private static final int FEWEST_CELLS = 64;

    private record Fitted(Normals normals, List<Integer> used, List<Double> strengths, double residual) {}

    /** How large so many pictures may be, for the work to fit in a gibibyte. */
    public static double mostPixels(int pictures) {
        return Math.min(MOST_PIXELS, MOST_SAMPLES / pictures);
    }

    public Shading solve(Workers workers, Progress progress) {
        Fitted fitted = fit(workers, progress.part(0, 0.75));
        if (Lighting.of(fitted.used.stream().map(lights::get).toList()) != Lighting.SOUND) {
            return new Shading.Unlit(fitted.used);
        }
        RgbImage albedo = albedo(fitted, progress.part(0.75, 0.9));
        int cellPixels = Field.factorToFit(albedo.width(), albedo.height(), HeightMap.MOST_CELLS);
        Normals cells = fitted.normals.reduced(cellPixels);
        Outline outline = mask == null ? Outline.found(albedo, cells, cellPixels) : Outline.given(mask, cellPixels);
        Mask measured = outline.object().where(cells::has);
        if (measured.shrunk(1).count() < FEWEST_CELLS) {
            return new Shading.Unlit(fitted.used);
        }
        var integration = new Integration(cells, outline.object());
        Field heights = integration.heights();
        progress.reached(1);
        return new Shading.Solved(
                fitted.used,
                fitted.normals,
                albedo,
                new HeightMap(heights, outline.object(), measured, cellPixels),
                outline.background(),
                fitted.residual,
                integration.misfitDegrees(heights));
    }

    /** The exposures, which are most of the memory, live only here. */
    private Fitted fit(Workers workers, Progress progress) {
        List<Exposure> exposures = new ArrayList<>();
        int width = 0;
        int height = 0;
        for (Vec3 light : lights) {
            RgbImage picture = pictures.apply(exposures.size());
            width = picture.width();
            height = picture.height();
            exposures.add(Exposure.of(picture, light));
            progress.reached(0.7 * exposures.size() / lights.size());
        }
        Lamps lamps = Lamps.calibrated(exposures, width * height);
        return new Fitted(
                Normals.fitted(lamps.exposures(), width, height, workers),
                lamps.kept(),
                lamps.exposures().stream().map(Exposure::strength).toList(),
                lamps.residual());
    }

    /** From lamps of every height, so that each pixel has some that neither glare nor are hidden. */
    private RgbImage albedo(Fitted fitted, Progress progress) {
        List<Integer> byHeight = IntStream.range(0, fitted.used.size())
                .boxed()
                .sorted(Comparator.comparingDouble(
                        at -> -lights.get(fitted.used.get(at)).z()))
                .toList();
        int[] chosen = PointCloud.spread(byHeight.size(), Math.min(byHeight.size(), PICTURES_FOR_COLOUR));
        var albedo = new Albedo(fitted.normals);
        for (int done = 0; done < chosen.length; done++) {
            int at = byHeight.get(chosen[done]);
            int lamp = fitted.used.get(at);
            albedo.add(pictures.apply(lamp), lights.get(lamp), fitted.strengths.get(at));
            progress.reached((done + 1.0) / chosen.length);
        }
        return albedo.picture(chosen.length);
    }
}
