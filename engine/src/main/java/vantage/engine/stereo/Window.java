package vantage.engine.stereo;

import java.util.List;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * Compares the pixels round one place of a plate with what other plates show there, supposing that they lie on a plane.
 * The measure is normalised cross-correlation, which ignores exposure. Pixels unlike the middle one count for less,
 * since they may belong to another surface. This is scratch space, for one thread.
 *
 * <p>A plane is three numbers (a, b, c) such that a x + b y + c z = 1 in the camera's frame. Along the line of sight
 * (x, y, 1) it therefore lies at the nearness, or inverse depth, a x + b y + c.
 */
final class Window {
    /** The cost of what another plate does not show, or shows quite differently. A perfect match costs 0. */
    static final float UNLIKE = 0.8f;

    /** Offsets across and down, in turn: a wide, sparse pattern to search with and a full one to measure with. */
    static final int[] SPARSE = pattern(4, 2);

    static final int[] FULL = pattern(3, 1);

    /** In grey levels. Less contrast than this is what rounding and compression leave on a plain surface. */
    private static final float FAINTEST = 0.7f;

    /** A pixel that differs from the middle one by so many grey levels has 1/e of the weight. */
    private static final double KINSHIP = 30;

    /** A patch that covers this many times more or fewer pixels in another plate cannot be compared. */
    private static final float MOST_STRETCH = 5;

    private static final int STRIDE = 12;
    private static final float[] WEIGHTS = new float[256];

    static {
        for (int difference = 0; difference < WEIGHTS.length; difference++) {
            WEIGHTS[difference] = (float) StrictMath.exp(-difference / KINSHIP);
        }
    }

    private final Plate own;
    private final Plate[] others;

    /** For each other plate, the rows of the 3×4 matrix from this camera's frame to its pixels. */
    private final float[] matrices;

    private final float perPixel;
    private final int reach;
    private final float[] across;
    private final float[] down;
    private final int[] offsets;

    /** These add up to 1. */
    private final float[] weights;

    /** Each pixel less the mean, over the deviation, times its weight. */
    private final float[] signal;

    private float middle;
    private float slopeX;
    private float slopeY;
    private float contrast;
    private float lowest;

    Window(Plate own, List<Plate> others, int[] pattern) {
        this.own = own;
        this.others = others.toArray(Plate[]::new);
        perPixel = (float) (1 / own.grid().focal());
        reach = pattern[pattern.length - 1];
        int count = pattern.length / 2;
        across = new float[count];
        down = new float[count];
        offsets = new int[count];
        weights = new float[count];
        signal = new float[count];
        for (int k = 0; k < count; k++) {
            across[k] = pattern[2 * k];
            down[k] = pattern[2 * k + 1];
            offsets[k] = pattern[2 * k + 1] * own.grid().width() + pattern[2 * k];
        }
        matrices = new float[STRIDE * others.size()];
        for (int other = 0; other < others.size(); other++) {
            writeMatrix(others.get(other).grid(), STRIDE * other);
        }
    }

    /** Centres the window on a pixel. False if it has nothing to compare there: no texture, or no picture. */
    boolean moveTo(int column, int row) {
        Grid grid = own.grid();
        if (column < reach || row < reach || column >= grid.width() - reach || row >= grid.height() - reach) {
            return false;
        }
        float[] grey = own.grey();
        int centre = row * grid.width() + column;
        middle = grey[centre];
        float total = 0;
        float sum = 0;
        float squares = 0;
        for (int k = 0; k < offsets.length; k++) {
            float value = grey[centre + offsets[k]] - middle;
            float weight = WEIGHTS[(int) Math.abs(value)];
            weights[k] = weight;
            signal[k] = value;
            total += weight;
            sum += weight * value;
            squares += weight * value * value;
        }
        float share = 1 / total;
        float mean = sum * share;
        float variance = squares * share - mean * mean;
        if (!(variance >= FAINTEST * FAINTEST)) {
            return false;
        }
        contrast = (float) Math.sqrt(variance);
        float perDeviation = 1 / contrast;
        for (int k = 0; k < offsets.length; k++) {
            weights[k] *= share;
            signal[k] = (signal[k] - mean) * perDeviation * weights[k];
        }
        slopeX = (float) grid.slopeX(column);
        slopeY = (float) grid.slopeY(row);
        return true;
    }

    /** The standard deviation of its pixels, in grey levels. */
    float contrast() {
        return contrast;
    }

    float slopeX() {
        return slopeX;
    }

    float slopeY() {
        return slopeY;
    }

    /** The mean cost in the two plates that match best, since the place may be hidden from the rest. */
    float cost(float a, float b, float c) {
        float nearness = a * slopeX + b * slopeY + c;
        float first = UNLIKE;
        float second = UNLIKE;
        for (int other = 0; other < others.length; other++) {
            float cost = costIn(other, a, b, nearness);
            if (cost < first) {
                second = first;
                first = cost;
            } else if (cost < second) {
                second = cost;
            }
        }
        lowest = first;
        return others.length == 1 ? first : (first + second) / 2;
    }

    /** The cost in the one plate that matched best, at the last call of {@link #cost}. */
    float lowest() {
        return lowest;
    }

    /** Over so few pixels the plane's homography is as good as affine, which spares a division for each. */
    private float costIn(int other, float a, float b, float nearness) {
        float[] m = matrices;
        int at = STRIDE * other;
        float z = m[at + 8] * slopeX + m[at + 9] * slopeY + m[at + 10] + m[at + 11] * nearness;
        float perZ = 1 / z;
        float u = (m[at] * slopeX + m[at + 1] * slopeY + m[at + 2] + m[at + 3] * nearness) * perZ;
        float v = (m[at + 4] * slopeX + m[at + 5] * slopeY + m[at + 6] + m[at + 7] * nearness) * perZ;
        float zAcross = m[at + 8] + m[at + 11] * a;
        float zDown = m[at + 9] + m[at + 11] * b;
        float scale = perZ * perPixel;
        float uAcross = (m[at] + m[at + 3] * a - u * zAcross) * scale;
        float uDown = (m[at + 1] + m[at + 3] * b - u * zDown) * scale;
        float vAcross = (m[at + 4] + m[at + 7] * a - v * zAcross) * scale;
        float vDown = (m[at + 5] + m[at + 7] * b - v * zDown) * scale;
        float stretch = uAcross * vDown - uDown * vAcross;
        float wide = reach * (Math.abs(uAcross) + Math.abs(uDown));
        float high = reach * (Math.abs(vAcross) + Math.abs(vDown));
        Grid grid = others[other].grid();
        boolean inView = z > 0 && u > wide && v > high && u + wide < grid.width() - 2 && v + high < grid.height() - 2;
        return inView && stretch < MOST_STRETCH && stretch * MOST_STRETCH > 1
                ? 1 - correlation(others[other], u, v, uAcross, uDown, vAcross, vDown)
                : UNLIKE;
    }

    /** NaN where the other plate has no picture, which loses every comparison. */
    private float correlation(Plate plate, float u, float v, float uAcross, float uDown, float vAcross, float vDown) {
        float[] grey = plate.grey();
        int width = plate.grid().width();
        float sum = 0;
        float squares = 0;
        float product = 0;
        for (int k = 0; k < weights.length; k++) {
            float x = u + uAcross * across[k] + uDown * down[k];
            float y = v + vAcross * across[k] + vDown * down[k];
            float value = Plate.between(grey, width, x, y) - middle;
            float weighted = weights[k] * value;
            sum += weighted;
            squares += weighted * value;
            product += signal[k] * value;
        }
        float variance = squares - sum * sum;
        return variance < FAINTEST * FAINTEST / 4 ? 0 : product / (float) Math.sqrt(variance);
    }

    private void writeMatrix(Grid other, int start) {
        Pose otherFromOwn = own.grid().towards(other);
        Vec3[] columns = {
            otherFromOwn.rotate(Vec3.X), otherFromOwn.rotate(Vec3.Y), otherFromOwn.rotate(Vec3.Z), otherFromOwn.shift()
        };
        for (int k = 0; k < columns.length; k++) {
            matrices[start + k] = (float) (other.focal() * columns[k].x() + other.centreX() * columns[k].z());
            matrices[start + 4 + k] = (float) (other.focal() * columns[k].y() + other.centreY() * columns[k].z());
            matrices[start + 8 + k] = (float) columns[k].z();
        }
    }

    private static int[] pattern(int reach, int step) {
        int side = 2 * reach / step + 1;
        int[] pattern = new int[2 * side * side];
        for (int k = 0; k < side * side; k++) {
            pattern[2 * k] = k % side * step - reach;
            pattern[2 * k + 1] = k / side * step - reach;
        }
        return pattern;
    }
}
