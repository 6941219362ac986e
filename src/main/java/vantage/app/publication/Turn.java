package vantage.app.publication;

import java.util.Arrays;
import vantage.app.BadInputException;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** The rotation that stands a web model upright, as a quaternion. One of any length but zero is scaled to length 1. */
public record Turn(double x, double y, double z, double w) {
    public static final Turn NONE = new Turn(0, 0, 0, 1);

    private static final String FORM = "A turn is four finite numbers, x, y, z and w, which are not all zero.";

    public Turn {
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        if (!(length > 0 && Double.isFinite(length))) {
            throw new BadInputException(FORM);
        }
        x /= length;
        y /= length;
        z /= length;
        w /= length;
    }

    /** Reads what {@link #toString} wrote. */
    public static Turn valueOf(String text) {
        double[] parts = Arrays.stream(text.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        if (parts.length != 4) {
            throw new BadInputException(FORM);
        }
        return new Turn(parts[0], parts[1], parts[2], parts[3]);
    }

    @Override
    public String toString() {
        return x + " " + y + " " + z + " " + w;
    }

    Pose uprightFromModel() {
        var axis = new Vec3(x, y, z);
        return axis.length() == 0 ? Pose.IDENTITY : Pose.rotation(axis.unit(), 2 * StrictMath.atan2(axis.length(), w));
    }
}
