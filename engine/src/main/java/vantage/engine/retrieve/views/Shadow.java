package vantage.engine.retrieve.views;

import boofcv.struct.image.GrayF32;
import java.util.BitSet;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.Silhouette;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.drawing.Mask;

/** The silhouettes that a model casts. */
public final class Shadow {
    private static final int ACROSS = 192;

    private Shadow() {}

    /** From that side of the sitter's own frame, whose z is up in the picture. */
    public static Silhouette of(Sitter sitter, Vec3 from) {
        return of(Projections.flat(Posed.of(sitter), from.unit(), ACROSS));
    }

    static Silhouette of(GrayF32 nearness) {
        var inside = new BitSet();
        for (int pixel = 0; pixel < nearness.totalPixels(); pixel++) {
            inside.set(pixel, nearness.data[pixel] > 0);
        }
        return new Silhouette(nearness.width, nearness.height, inside);
    }

    /** 1 within the outer contour, and 0 beyond. An outline does not say that the eye of a handle is empty, so it is 1. */
    static GrayF32 filled(Silhouette silhouette) {
        Mask mask = Mask.of(silhouette).filled();
        var picture = new GrayF32(mask.width(), mask.height());
        picture.forEachXY((x, y) -> picture.set(x, y, mask.has(x, y) ? 1 : 0));
        return picture;
    }
}
