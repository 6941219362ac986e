package vantage.engine.retrieve;

import java.util.BitSet;

/**
 * The filled outline of an object, as it is drawn: from the side, and as a rule upright.
 *
 * @param inside a bit for each pixel, row by row from the top. It is kept, so its maker must let go of it
 */
public record Silhouette(int width, int height, BitSet inside) {
    /** False beyond the edges. */
    public boolean covers(int column, int row) {
        return column >= 0 && column < width && row >= 0 && row < height && inside.get(row * width + column);
    }
}
