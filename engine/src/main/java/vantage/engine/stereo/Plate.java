package vantage.engine.stereo;

import vantage.engine.image.RgbImage;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;
import vantage.engine.photo.Photograph;

/**
 * A photograph in grey, as a perfect lens would have taken it.
 *
 * @param grey from 0 to 255 for each cell of the grid; NaN where the real lens saw nothing
 */
@SuppressWarnings("ArrayRecordComponent") // never changed
record Plate(Grid grid, float[] grey) {
    /** The grid of a photograph's plate, which has no side longer than this. */
    static Grid gridOf(Camera camera, int longestSide) {
        Lens full = camera.lens();
        double scale = Math.min(1, (double) longestSide / full.longestSide());
        Lens lens = full.resized((int) Math.max(1, Math.round(full.width() * scale)), (int)
                Math.max(1, Math.round(full.height() * scale)));
        return new Grid(
                lens.width(), lens.height(), lens.fx(), lens.cx() - 0.5, lens.cy() - 0.5, camera.modelFromCamera());
    }

    static Plate of(Photograph photograph, int longestSide) {
        Grid grid = gridOf(photograph.camera(), longestSide);
        Photograph.Loaded loaded = photograph.load(longestSide);
        Lens lens = loaded.camera().lens();
        float[] taken = greyOf(loaded.image());
        float[] grey = new float[grid.size()];
        for (int cell = 0; cell < grey.length; cell++) {
            double x = grid.slopeX(cell % grid.width());
            double y = grid.slopeY(cell / grid.width());
            float column =
                    (float) (lens.cx() - 0.5 + lens.fx() * lens.distortion().x(x, y));
            float row = (float) (lens.cy() - 0.5 + lens.fy() * lens.distortion().y(x, y));
            boolean seen = column >= 0 && row >= 0 && column < lens.width() - 1 && row < lens.height() - 1;
            grey[cell] = seen ? between(taken, lens.width(), column, row) : Float.NaN;
        }
        return new Plate(grid, grey);
    }

    /** Blends the four values round a place, which must lie before the last column and row. */
    static float between(float[] values, int width, float column, float row) {
        int left = (int) column;
        int top = (int) row;
        int at = top * width + left;
        float right = column - left;
        float upper = values[at] + right * (values[at + 1] - values[at]);
        float lower = values[at + width] + right * (values[at + width + 1] - values[at + width]);
        return upper + (row - top) * (lower - upper);
    }

    /** Smoothed by (1 2 1) each way, with every second column and row kept. */
    Plate halved() {
        Grid half = grid.every(2);
        float[] smaller = new float[half.size()];
        for (int cell = 0; cell < smaller.length; cell++) {
            int column = cell % half.width() * 2;
            int row = cell / half.width() * 2;
            smaller[cell] = (smoothed(column, Math.max(0, row - 1))
                            + 2 * smoothed(column, row)
                            + smoothed(column, Math.min(grid.height() - 1, row + 1)))
                    / 16;
        }
        return new Plate(half, smaller);
    }

    private float smoothed(int column, int row) {
        int start = row * grid.width();
        return grey[start + Math.max(0, column - 1)]
                + 2 * grey[start + column]
                + grey[start + Math.min(grid.width() - 1, column + 1)];
    }

    private static float[] greyOf(RgbImage image) {
        float[] grey = new float[image.width() * image.height()];
        for (int at = 0; at < grey.length; at++) {
            int colour = image.pixel(at % image.width(), at / image.width());
            grey[at] = 0.299f * ((colour >> 16) & 255) + 0.587f * ((colour >> 8) & 255) + 0.114f * (colour & 255);
        }
        return grey;
    }
}
