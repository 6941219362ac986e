package vantage.engine.retrieve.views;

import boofcv.alg.filter.binary.BinaryImageOps;
import boofcv.struct.ConnectRule;
import boofcv.struct.image.GrayF32;
import boofcv.struct.image.GrayS32;
import boofcv.struct.image.GrayU8;
import java.util.BitSet;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.Silhouette;
import vantage.engine.retrieve.Sitter;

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
        var ground = new GrayU8(silhouette.width() + 2, silhouette.height() + 2);
        ground.forEachXY((x, y) -> ground.set(x, y, silhouette.covers(x - 1, y - 1) ? 0 : 1));
        var regions = new GrayS32(ground.width, ground.height);
        BinaryImageOps.contour(ground, ConnectRule.FOUR, regions);
        var picture = new GrayF32(ground.width, ground.height);
        picture.forEachXY((x, y) -> picture.set(x, y, regions.get(x, y) == regions.get(0, 0) ? 0 : 1));
        return picture;
    }
}
