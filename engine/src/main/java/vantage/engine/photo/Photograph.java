package vantage.engine.photo;

import vantage.engine.image.RgbImage;

/**
 * An upright picture whose camera is known. Its pixels are fetched each time that they are wanted, since a shoot does
 * not fit in memory.
 *
 * @param camera for the picture at its full size
 */
public record Photograph(String name, Camera camera, Pixels pixels) {
    /** Fetches a picture. It may be called from several threads at once. */
    @FunctionalInterface
    public interface Pixels {
        /** The whole picture, reduced if need be so that neither side is longer than this. */
        RgbImage read(int longestSide);
    }

    /** A picture in memory, and the camera for its size. */
    public record Loaded(Camera camera, RgbImage image) {}

    public static Photograph of(String name, Camera camera, RgbImage image) {
        return new Photograph(name, camera, image::within);
    }

    public Loaded load(int longestSide) {
        RgbImage image = pixels.read(longestSide);
        return new Loaded(camera.resized(image.width(), image.height()), image);
    }

    public Photograph withCamera(Camera other) {
        return new Photograph(name, other, pixels);
    }
}
