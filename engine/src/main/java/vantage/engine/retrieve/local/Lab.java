package vantage.engine.retrieve.local;

import vantage.engine.image.Srgb;

/** A colour in CIELAB, under the white of sRGB. */
record Lab(double lightness, double a, double b) {
    private static final double KNEE = 6.0 / 29;

    static Lab of(int colour) {
        double red = Srgb.light(colour, 0);
        double green = Srgb.light(colour, 1);
        double blue = Srgb.light(colour, 2);
        double x = compressed((0.4124 * red + 0.3576 * green + 0.1805 * blue) / 0.9505);
        double y = compressed(0.2126 * red + 0.7152 * green + 0.0722 * blue);
        double z = compressed((0.0193 * red + 0.1192 * green + 0.9505 * blue) / 1.089);
        return new Lab(116 * y - 16, 500 * (x - y), 200 * (y - z));
    }

    /** The city-block distance, on a scale on which black is 1 from white. */
    double differenceFrom(Lab other) {
        return (Math.abs(lightness - other.lightness) + Math.abs(a - other.a) + Math.abs(b - other.b)) / 100;
    }

    private static double compressed(double share) {
        return share > KNEE * KNEE * KNEE ? StrictMath.cbrt(share) : share / (3 * KNEE * KNEE) + 4.0 / 29;
    }
}
