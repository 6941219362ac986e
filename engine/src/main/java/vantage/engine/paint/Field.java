package vantage.engine.paint;

import vantage.engine.image.Binomial;

/**
 * A few numbers that vary smoothly over part of a picture, held at the centres of square cells. Places are given in the
 * pixels of the picture at its full size.
 */
final class Field {
    /** A rectangle in a picture. */
    record Window(double left, double top, double right, double bottom) {
        double longestSide() {
            return Math.max(right - left, bottom - top);
        }
    }

    @FunctionalInterface
    interface Formula {
        double of(float[] cell, int channel);
    }

    final int columns;
    final int rows;
    final double step;

    private final Window window;
    private final int channels;
    private final float[] values;
    private final double cellsPerPixel;

    Field(Window window, double step, int channels) {
        this.window = window;
        this.step = step;
        this.channels = channels;
        cellsPerPixel = 1 / step;
        columns = Math.max(2, (int) Math.ceil((window.right - window.left) / step));
        rows = Math.max(2, (int) Math.ceil((window.bottom - window.top) / step));
        values = new float[columns * rows * channels];
    }

    /** An empty field over the same window, whose cells are so many times as wide. */
    Field blank(int widening, int newChannels) {
        return new Field(window, step * widening, newChannels);
    }

    double x(int column) {
        return window.left + (column + 0.5) * step;
    }

    double y(int row) {
        return window.top + (row + 0.5) * step;
    }

    float get(int column, int row, int channel) {
        return values[(row * columns + column) * channels + channel];
    }

    void set(int column, int row, int channel, double value) {
        values[(row * columns + column) * channels + channel] = (float) value;
    }

    /** Writes the numbers at a place, blended from the four cells about it. Beyond the edge they stay as they are. */
    void read(double x, double y, float[] into) {
        float across = cell(x - window.left, columns);
        float down = cell(y - window.top, rows);
        int at = (((int) down) * columns + (int) across) * channels;
        across -= (float) (int) across;
        down -= (float) (int) down;
        for (int channel = 0, below = at + columns * channels; channel < channels; channel++, at++, below++) {
            float upper = values[at] + across * (values[at + channels] - values[at]);
            float lower = values[below] + across * (values[below + channels] - values[below]);
            into[channel] = upper + down * (lower - upper);
        }
    }

    /** Shares numbers out among the four cells about a place. */
    void add(double x, double y, float[] more) {
        float across = cell(x - window.left, columns);
        float down = cell(y - window.top, rows);
        int at = (((int) down) * columns + (int) across) * channels;
        across -= (float) (int) across;
        down -= (float) (int) down;
        for (int channel = 0, below = at + columns * channels; channel < channels; channel++, at++, below++) {
            float lower = down * more[channel];
            float upper = more[channel] - lower;
            values[at] += upper - across * upper;
            values[at + channels] += across * upper;
            values[below] += lower - across * lower;
            values[below + channels] += across * lower;
        }
    }

    /** The field with cells twice as wide, each the mean of those about it. */
    Field halved() {
        Field half = blank(2, channels);
        float[] quarter = new float[channels];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                for (int channel = 0; channel < channels; channel++) {
                    quarter[channel] = get(column, row, channel) / 4;
                }
                half.add(x(column), y(row), quarter);
            }
        }
        return half;
    }

    /** Blurs in place. The spread, in cells, is the root of half the number of passes. */
    Field blur(int passes) {
        Binomial.blur(values, columns, channels, passes);
        return this;
    }

    /** A field on the same cells, each of whose numbers is worked out from those of this one. */
    Field mapped(int newChannels, Formula formula) {
        Field mapped = blank(1, newChannels);
        float[] cell = new float[channels];
        for (int at = 0; at < columns * rows; at++) {
            System.arraycopy(values, at * channels, cell, 0, channels);
            for (int channel = 0; channel < newChannels; channel++) {
                mapped.values[at * newChannels + channel] = (float) formula.of(cell, channel);
            }
        }
        return mapped;
    }

    private float cell(double pixels, int count) {
        float cell = (float) (pixels * cellsPerPixel - 0.5);
        return cell > 0 ? (cell < count - 1.001f ? cell : count - 1.001f) : 0;
    }
}
