package vantage.engine.image;

import static java.lang.StrictMath.atan2;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.exp;
import static java.lang.StrictMath.hypot;
import static java.lang.StrictMath.pow;
import static java.lang.StrictMath.sin;
import static java.lang.StrictMath.toRadians;

import vantage.engine.math.Vec3;

/** A colour in CIELAB under D50, the white in which colour cards and profiles are stated. */
public record Lab(double lightness, double a, double b) {
    private static final double KNEE = 6.0 / 29;
    /** The rows of the matrix from linear sRGB to XYZ, adapted to D50 by Bradford's method, over that white. */
    private static final Vec3 X = new Vec3(0.4360747, 0.3850649, 0.1430804).times(1 / 0.96422);

    private static final Vec3 Y = new Vec3(0.2225045, 0.7168786, 0.0606169);
    private static final Vec3 Z = new Vec3(0.0139322, 0.0971045, 0.7141733).times(1 / 0.82521);

    /** From linear sRGB. */
    public static Lab of(Vec3 light) {
        return ofShares(X.dot(light), Y.dot(light), Z.dot(light));
    }

    /** From X, Y and Z, each over that of a white. Under any other white than D50, {@link #light} does not undo it. */
    public static Lab ofShares(double x, double y, double z) {
        double level = compressed(y);
        return new Lab(116 * level - 16, 500 * (compressed(x) - level), 200 * (level - compressed(z)));
    }

    /** In linear sRGB, which is below zero in some channel if sRGB cannot show the colour. */
    public Vec3 light() {
        double y = (lightness + 16) / 116;
        return Y.cross(Z)
                .times(expanded(y + a / 500))
                .plus(Z.cross(X).times(expanded(y)))
                .plus(X.cross(Y).times(expanded(y - b / 200)))
                .times(1 / X.dot(Y.cross(Z)));
    }

    /** The CIEDE2000 difference, of which about 1 can just be seen. */
    public double differenceFrom(Lab other) {
        double stretch = 1.5 - vividness((hypot(a, b) + hypot(other.a, other.b)) / 2) / 2;
        double ownChroma = hypot(a * stretch, b);
        double otherChroma = hypot(other.a * stretch, other.b);
        double ownHue = atan2(b, a * stretch);
        double turn = Math.IEEEremainder(atan2(other.b, other.a * stretch) - ownHue, 2 * Math.PI);
        double hue = (ownHue + turn / 2 + 2 * Math.PI) % (2 * Math.PI);
        double chroma = (ownChroma + otherChroma) / 2;
        double offMiddle = pow((lightness + other.lightness) / 2 - 50, 2);
        double hueScale = 1
                - 0.17 * cos(hue - toRadians(30))
                + 0.24 * cos(2 * hue)
                + 0.32 * cos(3 * hue + toRadians(6))
                - 0.20 * cos(4 * hue - toRadians(63));
        double inLightness = (other.lightness - lightness) / (1 + 0.015 * offMiddle / Math.sqrt(20 + offMiddle));
        double inChroma = (otherChroma - ownChroma) / (1 + 0.045 * chroma);
        double inHue = 2 * Math.sqrt(ownChroma * otherChroma) * sin(turn / 2) / (1 + 0.015 * chroma * hueScale);
        double blueness = exp(-pow((hue - toRadians(275)) / toRadians(25), 2));
        double twist = -2 * vividness(chroma) * sin(toRadians(60) * blueness);
        return Math.sqrt(inLightness * inLightness + inChroma * inChroma + inHue * inHue + twist * inChroma * inHue);
    }

    private static double vividness(double chroma) {
        return Math.sqrt(pow(chroma, 7) / (pow(chroma, 7) + pow(25, 7)));
    }

    private static double compressed(double share) {
        return share > KNEE * KNEE * KNEE ? StrictMath.cbrt(share) : share / (3 * KNEE * KNEE) + 4.0 / 29;
    }

    private static double expanded(double value) {
        return value > KNEE ? value * value * value : 3 * KNEE * KNEE * (value - 4.0 / 29);
    }
}
