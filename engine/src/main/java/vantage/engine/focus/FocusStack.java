package vantage.engine.focus;

import java.util.Arrays;
import java.util.function.IntFunction;
import vantage.engine.image.RgbImage;
import vantage.engine.relief.Field;
import vantage.engine.relief.HeightMap;
import vantage.engine.relief.Mask;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/**
 * Shape from focus: pictures from one viewpoint, focused at even steps from near to far.
 *
 * @param pictures gives each slice, all of one size. Each is asked for twice or more, and one is held at a time
 */
public record FocusStack(int count, IntFunction<RgbImage> pictures) {
    /** A peak needs a slice on either side, and slices beyond those to tell it from noise. */
    public static final int FEWEST_SLICES = 5;

    /** At the magnifications of stacking, diffraction leaves no detail finer than this many pixels show. */
    private static final int MOST_PIXELS_WITH_DETAIL = 6_500_000;

    /** A float is held for each cell of each slice. */
    private static final double MOST_SAMPLES = 60e6;

    /** Of the surface's area: a larger blank within it is left open, as it may be the gap between two legs. */
    private static final double LARGEST_BLANK = 0.02;

    private static final int POOLING = 6;

    /** Detail is never sought in a picture with fewer pixels than this along a side. */
    private static final int LEAST_SIDE = 100;

    /** Detail is sought in pictures that are reduced by a factor, and pooled in cells of so many full pixels. */
    private record Grid(int width, int height, int reduction, int cellPixels) {}

    public Focused merge(Workers workers, Progress progress) {
        RgbImage middle = pictures.apply(count / 2);
        Grid grid = gridOf(
                middle.width(),
                middle.height(),
                Field.factorToFit(middle.width(), middle.height(), MOST_PIXELS_WITH_DETAIL));
        Drift[] drifts = new Drift[count];
        Peaks peaks = Peaks.of(details(grid, drifts, progress.part(0, 0.6)));
        // A microscope often magnifies beyond what its lens resolves, which leaves no detail from pixel to pixel.
        while (peaks.areFaint() && Math.min(grid.width, grid.height) >= 2 * grid.reduction * LEAST_SIDE) {
            grid = gridOf(grid.width, grid.height, 2 * grid.reduction);
            peaks = Peaks.of(details(grid, drifts, progress.part(0.6, 0.6)));
        }
        return focused(grid, peaks, drifts, workers, progress.part(0.65, 1));
    }

    private Focused focused(Grid grid, Peaks peaks, Drift[] drifts, Workers workers, Progress progress) {
        Mask detailed = Depths.withOwnDetail(peaks);
        Mask inner = Depths.withoutRim(detailed);
        Mask trusted = Depths.trusted(peaks, detailed.where(cell -> isInEverySlice(cell, peaks.slice(), drifts)))
                .where(inner::has);
        Mask surface = trusted.grown(Depths.SPREAD / 2)
                .shrunk(Depths.SPREAD / 2)
                .mainPieces()
                .withHolesFilled(LARGEST_BLANK);
        Mask measured = trusted.where(surface::has);
        Field slices = Depths.spanned(peaks.slice(), measured, surface);
        int middle = count / 2;
        Field heights = Field.of(slices.width(), slices.height(), cell -> middle - slices.get(cell));
        return new Focused(
                sharp(
                        grid,
                        Depths.spanned(peaks.slice(), detailed, detailed.with(cell -> true)),
                        drifts,
                        workers,
                        progress),
                new HeightMap(heights, surface, measured, grid.cellPixels),
                (double) inner.where(peaks.beyond()::has).count() / Math.max(1, inner.count()),
                (drifts[count - 1].scale() - drifts[0].scale()) / (count - 1),
                Arrays.stream(drifts)
                        .mapToDouble(drift -> grid.width * Math.hypot(drift.right(), drift.down()))
                        .max()
                        .orElseThrow(),
                isHollow(heights, surface));
    }

    private Grid gridOf(int width, int height, int reduction) {
        double cells = Math.min(HeightMap.MOST_CELLS, MOST_SAMPLES / count);
        return new Grid(
                width, height, reduction, reduction * Field.factorToFit(width / reduction, height / reduction, cells));
    }

    /** Works outwards from the middle slice, and notes each one's drift. */
    private Field[] details(Grid grid, Drift[] drifts, Progress progress) {
        Field[] details = new Field[count];
        int middle = count / 2;
        Field middleLight = Field.lightOf(pictures.apply(middle), grid.reduction);
        drifts[middle] = Drift.NONE;
        details[middle] = detail(middleLight, grid, Drift.NONE);
        int done = 1;
        for (int direction : new int[] {-1, 1}) {
            var previous = new Pyramid(middleLight);
            for (int slice = middle + direction; slice >= 0 && slice < count; slice += direction) {
                Field light = Field.lightOf(pictures.apply(slice), grid.reduction);
                var pyramid = new Pyramid(light);
                drifts[slice] = drifts[slice - direction].then(previous.driftTo(pyramid));
                details[slice] = detail(light, grid, drifts[slice]);
                previous = pyramid;
                progress.reached((double) ++done / count);
            }
        }
        return details;
    }

    /** The pooled square of the Laplacian. It is taken before the slice is moved, since moving blurs each differently. */
    private static Field detail(Field light, Grid grid, Drift drift) {
        int across = light.width();
        // In the square root of the light, noise is the same in bright parts and dark.
        Field smooth = Field.of(across, light.height(), pixel -> Math.sqrt(light.get(pixel)))
                .blurred(1);
        Field pooled = Field.reduced(across, light.height(), grid.cellPixels / grid.reduction, pixel -> {
                    float curvature = smooth.curvature(pixel % across, pixel / across);
                    return curvature * curvature;
                })
                .blurred(POOLING);
        int width = pooled.width();
        int height = pooled.height();
        return Field.of(
                width,
                height,
                cell -> pooled.at(drift.column(cell % width, width), drift.row(cell / width, width, height)));
    }

    private static boolean isInEverySlice(int cell, Field grid, Drift[] drifts) {
        for (Drift drift : drifts) {
            double column = drift.column(cell % grid.width(), grid.width());
            double row = drift.row(cell / grid.width(), grid.width(), grid.height());
            if (column < 0 || row < 0 || column > grid.width() - 1 || row > grid.height() - 1) {
                return false;
            }
        }
        return true;
    }

    /** Every textured cell gives its own slice, so that a hair too thin for the surface is still sharp. */
    private RgbImage sharp(Grid grid, Field spanned, Drift[] drifts, Workers workers, Progress progress) {
        Field slices = Field.of(
                spanned.width(), spanned.height(), cell -> Math.max(0, Math.min(count - 1, spanned.get(cell))));
        var sharp = new SharpPicture(grid.width, grid.height, slices, grid.cellPixels);
        for (int slice = 0; slice < count; slice++) {
            sharp.add(slice, pictures.apply(slice), drifts[slice], workers);
            progress.reached((slice + 1.0) / count);
        }
        return sharp.picture();
    }

    private static boolean isHollow(Field heights, Mask surface) {
        Mask inner =
                surface.where(cell -> surface.distanceToEdge(cell) > 0).shrunk((int) Math.sqrt(surface.count()) / 8);
        double sag = heights.quantile(surface.where(cell -> !inner.has(cell)), 0.5) - heights.quantile(inner, 0.5);
        return inner.count() > 0
                && sag > Math.max(1, (heights.quantile(surface, 0.98) - heights.quantile(surface, 0.02)) / 5);
    }
}
