package vantage.engine.focus;

/**
 * Where a slice shows what the reference shows: enlarged about the picture's middle, then shifted. Places are measured
 * from the middle in widths of the picture, so a drift holds for every reduction of it.
 */
record Drift(double scale, double right, double down) {
    static final Drift NONE = new Drift(1, 0, 0);

    /** This drift, and after it another. */
    Drift then(Drift next) {
        return new Drift(scale * next.scale, next.scale * right + next.right, next.scale * down + next.down);
    }

    /** The column in the slice for one in the reference, where the picture is so many pixels wide. */
    double column(int column, int width) {
        double middle = (width - 1) / 2.0;
        return middle + scale * (column - middle) + right * width;
    }

    double row(int row, int width, int height) {
        double middle = (height - 1) / 2.0;
        return middle + scale * (row - middle) + down * width;
    }
}
