package vantage.sensor.rig;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Vec3;
import vantage.engine.view.Rig;
import vantage.engine.view.Sensor;
import vantage.engine.view.Stop;
import vantage.engine.view.Turntable;
import vantage.engine.view.Volume;

/**
 * Describes the rig of a person who moves the scanner and the turntable by hand, and aims at the middle of the object.
 *
 * @param distance from the scanner to the middle of the object
 * @param stepDegrees between the marks of the turntable
 * @param heights how far the scanner can look down, in degrees
 * @param turntable false if the object stays still, and the scanner is carried round it
 * @param turnsOver whether an object can also stand upside down
 */
public record HandRig(
        String units,
        double distance,
        int stepDegrees,
        List<Integer> heights,
        boolean turntable,
        boolean turnsOver,
        Scanner scanner) {
    /** A file of this name in a watched folder describes the rig, in the words of a program's greeting. */
    public static final String FILE = "rig.json";

    private static final int PIXELS = 300;
    /** For an object that stands off centre, and a scanner that is aimed by eye. */
    private static final double ROOM = 1.15;

    /**
     * What is known of the scanner. For what is not, a modest one is assumed.
     *
     * @param fieldDegrees the narrower angle of its field; null if it takes in the whole object
     * @param baseline from its camera to its projector
     * @param noise the standard deviation of a range
     */
    public record Scanner(
            double maxIncidenceDegrees,
            @Nullable Double fieldDegrees,
            @Nullable Double baseline,
            @Nullable Double noise) {}

    /** Stops every 45°, and a modest scanner at three heights. */
    public static HandRig usual(double distance, String units, boolean turntable) {
        return new HandRig(
                units, distance, 45, List.of(15, 45, 75), turntable, true, new Scanner(60, null, null, null));
    }

    public static Greeting describedIn(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Protocol.greeting(in.readNBytes(Protocol.MOST_BYTES));
        } catch (IllegalArgumentException e) {
            throw new RigException(file + " does not describe a rig: " + e.getMessage() + ".", e);
        }
    }

    /** This rig with an object of that size on it. */
    public Greeting around(double width, double height) {
        double radius = ROOM * Math.hypot(width, height) / 2;
        if (!(width > 0 && height > 0 && distance > radius && Double.isFinite(distance))) {
            throw new RigException(
                    "The object's width and height must be above 0, and the scanner must stand clear of it."
                            + " Check that all three lengths are in " + units + ".");
        }
        var middle = new Vec3(0, 0, height / 2);
        var arm = new Arm(
                middle,
                distance,
                stepDegrees,
                heights.stream().map(HandRig::named).toList(),
                !turntable);
        List<Stop> stops = turnsOver ? arm.bothWaysUp() : arm.upright();
        return new Greeting(
                units,
                new Rig(sensor(radius), new Volume(middle, radius), stops, new Turntable(Vec3.ZERO, Vec3.Z, radius)));
    }

    /** A field wider than the object shows nothing more, so the pixels are spent on the object. */
    private Sensor sensor(double radius) {
        double focal = PIXELS / 2.0 * Math.sqrt(distance * distance - radius * radius) / radius;
        Double field = scanner.fieldDegrees();
        return new Sensor(
                PIXELS,
                PIXELS,
                field == null ? focal : Math.max(focal, PIXELS / 2.0 / StrictMath.tan(Math.toRadians(field / 2))),
                scanner.maxIncidenceDegrees(),
                new Vec3(Objects.requireNonNullElse(scanner.baseline(), distance / 6), 0, 0),
                Objects.requireNonNullElse(scanner.noise(), radius / 500));
    }

    private static Arm.Height named(int degrees) {
        String word = degrees < 30 ? "low" : degrees < 60 ? "halfway" : "high";
        return new Arm.Height(word + " (" + degrees + "° above level)", degrees);
    }
}
