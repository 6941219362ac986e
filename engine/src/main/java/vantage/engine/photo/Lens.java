package vantage.engine.photo;

import vantage.engine.math.Vec3;

/**
 * A camera's intrinsics, in pixels. In its frame x points right, y down and z ahead. The top left corner of the picture
 * is (0, 0), so the first pixel has its centre at (0.5, 0.5).
 */
public record Lens(int width, int height, double fx, double fy, double cx, double cy, Distortion distortion) {
    public Lens {
        if (width < 1 || height < 1 || !(fx > 0 && fy > 0) || !Double.isFinite(fx + fy + cx + cy)) {
            throw new IllegalArgumentException("a lens needs a picture and a focal length above zero");
        }
    }

    /** With square pixels, no distortion, and its axis through the middle of the picture. */
    public static Lens pinhole(int width, int height, double focalPixels) {
        return new Lens(width, height, focalPixels, focalPixels, width / 2.0, height / 2.0, Distortion.NONE);
    }

    public Lens withDistortion(Distortion other) {
        return new Lens(width, height, fx, fy, cx, cy, other);
    }

    /** The same lens for the whole picture at another size. */
    public Lens resized(int newWidth, int newHeight) {
        double across = newWidth / (double) width;
        double down = newHeight / (double) height;
        return new Lens(newWidth, newHeight, fx * across, fy * down, cx * across, cy * down, distortion);
    }

    public int longestSide() {
        return Math.max(width, height);
    }

    /** The point at depth 1, in the camera's frame, that is seen at a place in the picture. */
    public Vec3 ray(double column, double row) {
        return distortion.undone((column - cx) / fx, (row - cy) / fy);
    }

    Lens turned() {
        return new Lens(height, width, fy, fx, height - cy, cx, distortion.turned());
    }
}
