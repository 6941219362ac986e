package vantage.engine.texture;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/** Paints a map of an atlas, texel by texel, from the master's surface beneath. */
final class Baker {
    /** What a brush gives for a texel that it knows nothing about. */
    static final int BLANK = -1;

    private static final int ROWS_PER_BAND = 16;

    /** Gives a texel's value as {@code 0xRRGGBB}, or {@link #BLANK}. Each is used by one thread at a time. */
    @FunctionalInterface
    interface Brush {
        int paint(TexelFrame frame, MasterSurface.Walker beneath);
    }

    /** A finished map, and the share of the object's texels that were not left blank. */
    record Baked(RgbImage image, double paintedShare) {}

    private final Atlas atlas;
    private final MasterSurface master;
    private final Texels texels;
    private final int size;
    private final int[] map;
    private final LongAdder onObject = new LongAdder();
    private final LongAdder painted = new LongAdder();

    /** Blank texels get the colour of the ground. */
    Baker(Atlas atlas, MasterSurface master, int size, int ground) {
        this.atlas = atlas;
        this.master = master;
        this.size = size;
        texels = new Texels(atlas, size);
        map = new int[size * size];
        Arrays.fill(map, ground);
    }

    Texels texels() {
        return texels;
    }

    Baked bake(Supplier<Brush> brushes, Workers workers, Progress progress) {
        int bands = (size + ROWS_PER_BAND - 1) / ROWS_PER_BAND;
        var done = new AtomicInteger();
        workers.forEach(bands, band -> {
            var frame = new TexelFrame(atlas, texels);
            MasterSurface.Walker walker = master.walker();
            Brush brush = brushes.get();
            for (int row = band * ROWS_PER_BAND; row < Math.min(size, (band + 1) * ROWS_PER_BAND); row++) {
                paintRow(row, frame, walker, brush);
            }
            progress.reached(done.incrementAndGet() / (double) bands);
        });
        texels.fillGutters(map);
        return new Baked(new RgbImage(size, size, map), painted.doubleValue() / Math.max(1, onObject.sum()));
    }

    private void paintRow(int row, TexelFrame frame, MasterSurface.Walker walker, Brush brush) {
        int inside = 0;
        int paintedInside = 0;
        walker.lift();
        for (int column = 0; column < size; column++) {
            int texel = row * size + column;
            if (texels.triangle(texel) == Texels.UNUSED) {
                walker.lift();
                continue;
            }
            frame.moveTo(texels.triangle(texel), column, row);
            Vec3 place = frame.place();
            Vec3 normal = frame.normal();
            walker.moveTo(place.x(), place.y(), place.z(), normal.x(), normal.y(), normal.z());
            int value = brush.paint(frame, walker);
            map[texel] = value == BLANK ? map[texel] : value;
            inside += frame.isInside() ? 1 : 0;
            paintedInside += frame.isInside() && value != BLANK ? 1 : 0;
        }
        onObject.add(inside);
        painted.add(paintedInside);
    }
}
