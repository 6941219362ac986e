package vantage.engine.texture;

import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/**
 * A model with its atlas and relief, that waits for its colour. It lists the texels in use, each with the place on the
 * master that it stands for, as an offset from the origin of the simplified mesh.
 */
public final class Canvas {
    /** The colour of a texel of which nothing is known. */
    public static final int BLANK = Baker.BLANK;

    private static final int INSIDE = 1;
    private static final int PRIMED = 2;

    private final Atlas atlas;
    private final RgbImage normalMap;
    private final Texels texels;
    private final float[] places;
    /** The x, y and z of each normal, and then its marks. */
    private final byte[] normals;

    private final RgbImage primer;

    /** The primer shows wherever the painter leaves a texel blank. */
    Canvas(Atlas atlas, RgbImage normalMap, Baker baker, Supplier<Baker.Brush> primers, Workers workers) {
        this.atlas = atlas;
        this.normalMap = normalMap;
        texels = baker.texels();
        int size = texels.size();
        int[] next = new int[size];
        int count = 0;
        for (int row = 0; row < size; row++) {
            next[row] = count;
            for (int texel = row * size; texel < (row + 1) * size; texel++) {
                count += texels.triangle(texel) == Texels.UNUSED ? 0 : 1;
            }
        }
        places = new float[3 * count];
        normals = new byte[4 * count];
        primer = baker.bake(() -> noting(primers.get(), next), workers, Progress.UNHEARD)
                .image();
    }

    public int count() {
        return places.length / 3;
    }

    /** The length on the object that a texel covers. */
    public double texelSize() {
        return atlas.texelSize() * atlas.size() / texels.size();
    }

    /** Coordinate 0, 1 or 2 of a texel's place. */
    public float place(int texel, int axis) {
        return places[3 * texel + axis];
    }

    /** Coordinate 0, 1 or 2 of the unit normal of the simplified mesh at a texel, to two decimals. */
    public float normal(int texel, int axis) {
        return normals[4 * texel + axis] * (1f / Byte.MAX_VALUE);
    }

    /** False for a texel just beyond a chart, which only filtering reads. */
    public boolean isInside(int texel) {
        return (normals[4 * texel + 3] & INSIDE) != 0;
    }

    /** Takes each texel's colour as {@code 0xRRGGBB}, or {@link #BLANK}. */
    public Texturing finish(IntUnaryOperator colours) {
        int inside = 0;
        int coloured = 0;
        for (int texel = 0; texel < count(); texel++) {
            if (isInside(texel)) {
                inside++;
                coloured += (normals[4 * texel + 3] & PRIMED) != 0 || colours.applyAsInt(texel) != BLANK ? 1 : 0;
            }
        }
        return Texturer.finished(atlas, new Baker.Baked(map(colours), coloured / Math.max(1.0, inside)), normalMap);
    }

    /** An image that is laid out as the model's own are. */
    public RgbImage map(IntUnaryOperator colours) {
        int[] map = new int[texels.size() * texels.size()];
        primer.copyTo(map);
        int texel = 0;
        for (int at = 0; at < map.length; at++) {
            int colour = texels.triangle(at) == Texels.UNUSED ? BLANK : colours.applyAsInt(texel++);
            map[at] = colour == BLANK ? map[at] : colour;
        }
        texels.fillGutters(map);
        return new RgbImage(texels.size(), texels.size(), map);
    }

    /** One brush paints a whole row, from left to right, so it alone counts that row's texels. */
    private Baker.Brush noting(Baker.Brush brush, int[] nextInRow) {
        return (frame, beneath) -> {
            int texel = nextInRow[frame.row()]++;
            int colour = brush.paint(frame, beneath);
            beneath.place().writeTo(places, texel);
            Vec3 normal = frame.normal().unit().times(Byte.MAX_VALUE);
            normals[4 * texel] = (byte) Math.round(normal.x());
            normals[4 * texel + 1] = (byte) Math.round(normal.y());
            normals[4 * texel + 2] = (byte) Math.round(normal.z());
            normals[4 * texel + 3] = (byte) ((frame.isInside() ? INSIDE : 0) | (colour == BLANK ? 0 : PRIMED));
            return colour;
        };
    }
}
