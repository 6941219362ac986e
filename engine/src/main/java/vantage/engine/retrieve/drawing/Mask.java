package vantage.engine.retrieve.drawing;

import boofcv.alg.filter.binary.BinaryImageOps;
import boofcv.alg.misc.ImageStatistics;
import boofcv.struct.ConnectRule;
import boofcv.struct.image.GrayS32;
import boofcv.struct.image.GrayU8;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import vantage.engine.image.BoofThreads;
import vantage.engine.retrieve.Silhouette;

/** Some of the pixels of a picture. A mask never changes. */
public final class Mask {
    private final GrayU8 pixels;

    static {
        BoofThreads.forbid();
    }

    /** Says which pixels a mask has. */
    @FunctionalInterface
    interface Rule {
        boolean has(int x, int y);
    }

    /** The first and last column and row of something. */
    record Box(int left, int top, int right, int bottom) {
        int width() {
            return right - left + 1;
        }

        int height() {
            return bottom - top + 1;
        }

        boolean holds(Box other) {
            return left < other.left && top < other.top && right > other.right && bottom > other.bottom;
        }
    }

    /** Pixels that touch one another. The mask is only made when it is asked for. */
    record Blot(Box box, Supplier<Mask> mask) {}

    private Mask(GrayU8 pixels) {
        this.pixels = pixels;
    }

    static Mask of(int width, int height, Rule rule) {
        var pixels = new GrayU8(width, height);
        pixels.forEachXY((x, y) -> pixels.unsafe_set(x, y, rule.has(x, y) ? 1 : 0));
        return new Mask(pixels);
    }

    /** With a margin of one pixel. */
    public static Mask of(Silhouette silhouette) {
        return of(silhouette.width() + 2, silhouette.height() + 2, (x, y) -> silhouette.covers(x - 1, y - 1));
    }

    public int width() {
        return pixels.width;
    }

    public int height() {
        return pixels.height;
    }

    /** False beyond the edges. */
    public boolean has(int x, int y) {
        return pixels.isInBounds(x, y) && pixels.unsafe_get(x, y) != 0;
    }

    /** With all that it encloses. It must have a margin. */
    public Mask filled() {
        GrayS32 grounds = pixels.createSameShape(GrayS32.class);
        BinaryImageOps.contour(BinaryImageOps.invert(pixels, null), ConnectRule.FOUR, grounds);
        return where((x, y) -> grounds.get(x, y) != grounds.get(0, 0));
    }

    /** With all that lies between the ends of each row. */
    Mask spanned() {
        List<int[]> runs = IntStream.range(0, height()).mapToObj(this::runs).toList();
        return where(
                (x, y) -> runs.get(y).length > 0 && x >= runs.get(y)[0] && x < runs.get(y)[runs.get(y).length - 1]);
    }

    /** Another of the same size. */
    Mask where(Rule rule) {
        return of(width(), height(), rule);
    }

    Mask grown(int steps) {
        return new Mask(BinaryImageOps.dilate8(pixels, steps, null));
    }

    Mask shrunk(int steps) {
        return new Mask(BinaryImageOps.erode8(pixels, steps, null));
    }

    /** What lies in a box, with a blank margin. */
    Mask cut(Box box, int margin) {
        return of(
                box.width() + 2 * margin,
                box.height() + 2 * margin,
                (x, y) -> Math.min(x, y) >= margin
                        && x - margin < box.width()
                        && y - margin < box.height()
                        && has(x - margin + box.left, y - margin + box.top));
    }

    int area() {
        return ImageStatistics.sum(pixels);
    }

    /** For each run of pixels in a row, its first column and the one after its last. */
    int[] runs(int y) {
        return IntStream.rangeClosed(0, width())
                .filter(x -> has(x, y) != has(x - 1, y))
                .toArray();
    }

    /** The largest box first. */
    List<Blot> blots() {
        GrayS32 labels = pixels.createSameShape(GrayS32.class);
        return BinaryImageOps.contour(pixels, ConnectRule.EIGHT, labels).stream()
                .map(contour -> {
                    IntSummaryStatistics xs =
                            contour.external.stream().mapToInt(point -> point.x).summaryStatistics();
                    IntSummaryStatistics ys =
                            contour.external.stream().mapToInt(point -> point.y).summaryStatistics();
                    int label = labels.get(contour.external.get(0).x, contour.external.get(0).y);
                    return new Blot(
                            new Box(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax()),
                            () -> where((x, y) -> labels.get(x, y) == label));
                })
                .sorted(Comparator.comparingInt(blot -> -blot.box.width() * blot.box.height()))
                .toList();
    }

    Silhouette silhouette() {
        var inside = new BitSet();
        pixels.forEachXY((x, y) -> inside.set(y * width() + x, has(x, y)));
        return new Silhouette(width(), height(), inside);
    }
}
