package vantage.engine.track;

import vantage.engine.math.Vec3;

/** A camera's intrinsics, in pixels. In its frame x points right, y down and z ahead. */
public record Pinhole(int width, int height, double fx, double fy, double cx, double cy) {
    public Vec3 point(double column, double row, double depth) {
        return new Vec3((column - cx) / fx * depth, (row - cy) / fy * depth, depth);
    }

    /** The number of the pixel that sees a point, counted row by row; -1 if none does. */
    int pixelOf(double x, double y, double z) {
        long column = Math.round(cx + fx * x / z);
        long row = Math.round(cy + fy * y / z);
        return z > 0 && column >= 0 && column < width && row >= 0 && row < height ? (int) (row * width + column) : -1;
    }

    /** The camera whose pixels are blocks of so many of this one's each way. */
    Pinhole reduced(int step) {
        return new Pinhole(
                width / step, height / step, fx / step, fy / step, (cx + 0.5) / step - 0.5, (cy + 0.5) / step - 0.5);
    }
}
