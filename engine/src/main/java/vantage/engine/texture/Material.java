package vantage.engine.texture;

import org.jspecify.annotations.Nullable;
import vantage.engine.image.RgbImage;

/**
 * How some of the triangles of a mesh from other software look.
 *
 * @param tint an sRGB {@code 0xRRGGBB}, whose light multiplies that of the image or, without one, of the vertices
 * @param normalMap as in glTF
 */
public record Material(
        int tint, @Nullable RgbImage image, @Nullable RgbImage normalMap, Wrap across, Wrap down) {
    public static final int WHITE = 0xFFFFFF;

    /** What lies beyond the edge of an image. */
    public enum Wrap {
        REPEAT,
        MIRROR,
        CLAMP;

        /** The place from 0 to 1 that a texture coordinate stands for. */
        double inside(double coordinate) {
            if (coordinate >= 0 && coordinate <= 1) {
                return coordinate;
            }
            return switch (this) {
                case REPEAT -> coordinate - Math.floor(coordinate);
                case MIRROR -> Math.abs(coordinate - 2 * Math.rint(coordinate / 2));
                case CLAMP -> coordinate < 0 ? 0 : 1;
            };
        }
    }
}
