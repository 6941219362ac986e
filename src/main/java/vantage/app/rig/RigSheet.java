package vantage.app.rig;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.files.Sha256;
import vantage.app.intake.Units;
import vantage.sensor.rig.HandRig;

/**
 * A rig as a person describes it. Lengths are in millimetres, whatever the units of its scans.
 *
 * @param laser whether the scanner uses one, which some objects forbid
 * @param units of the scans that it saves
 * @param turntable false if the object stays still, and the scanner is carried round it
 * @param stepDegrees between the marks of the turntable
 * @param heights how far the scanner can look down, in degrees
 * @param turnsOver whether an object can also be stood upside down on it
 * @param fieldDegrees null if the scanner takes in the whole object
 * @param baselineMm from the camera to the projector; null if it is not known
 * @param noiseMm the standard deviation of a range; null if it is not known
 */
public record RigSheet(
        String name,
        boolean laser,
        String units,
        boolean turntable,
        int stepDegrees,
        List<Integer> heights,
        boolean turnsOver,
        double distanceMm,
        double maxIncidenceDegrees,
        @Nullable Double fieldDegrees,
        @Nullable Double baselineMm,
        @Nullable Double noiseMm) {
    private static final int LONGEST_NAME = 80;
    private static final int FINEST_STEP = 5;
    private static final int STEEPEST = 85;
    private static final int MOST_HEIGHTS = 12;
    private static final double FURTHEST_MM = 100_000;

    /** A list or a text that was left out counts as empty. */
    public RigSheet {
        name = Objects.toString(name, "").strip();
        units = Objects.toString(units, "");
        heights = Objects.requireNonNullElse(heights, List.<Integer>of()).stream()
                .filter(Objects::nonNull)
                .distinct()
                .sorted()
                .toList();
    }

    /** Values to start from. It is taken to use a laser, since that is the safe mistake. */
    public static RigSheet usual(String name) {
        HandRig usual = HandRig.usual(500, Units.MILLIMETRES.symbol(), true);
        return new RigSheet(
                name,
                true,
                usual.units(),
                usual.turntable(),
                usual.stepDegrees(),
                usual.heights(),
                usual.turnsOver(),
                usual.distance(),
                usual.scanner().maxIncidenceDegrees(),
                null,
                null,
                null);
    }

    /** In the units of its scans. */
    public HandRig layout() {
        var scanner = new HandRig.Scanner(
                maxIncidenceDegrees,
                fieldDegrees,
                baselineMm == null ? null : inScanUnits(baselineMm),
                noiseMm == null ? null : inScanUnits(noiseMm));
        return new HandRig(
                scanUnits().symbol(), inScanUnits(distanceMm), stepDegrees, heights, turntable, turnsOver, scanner);
    }

    /** Differs whenever the description does. */
    public String seal() {
        return Sha256.of(toString());
    }

    public double inScanUnits(double millimetres) {
        return millimetres / scanUnits().toMillimetres(1);
    }

    void check() {
        require(!name.isEmpty(), "Give the rig a name.");
        require(name.length() <= LONGEST_NAME, "A rig's name may have at most " + LONGEST_NAME + " characters.");
        scanUnits();
        require(
                stepDegrees >= FINEST_STEP && stepDegrees <= 180,
                "The stops must be from " + FINEST_STEP + "° to 180° apart.");
        require(
                !heights.isEmpty() && heights.size() <= MOST_HEIGHTS,
                "Choose from 1 to " + MOST_HEIGHTS + " heights for the scanner.");
        require(
                heights.get(0) >= 0 && heights.get(heights.size() - 1) <= STEEPEST,
                "Each height must be from 0° to " + STEEPEST + "° above level.");
        require(distanceMm > 0 && distanceMm <= FURTHEST_MM, "The distance must be above 0 and at most 100 m.");
        require(
                maxIncidenceDegrees >= 20 && maxIncidenceDegrees <= 90,
                "The steepest surface must be from 20° to 90°.");
        require(
                fieldDegrees == null || (fieldDegrees >= 1 && fieldDegrees < 180),
                "The field of view must be at least 1°, and less than 180°.");
        require(
                baselineMm == null || (baselineMm >= 0 && baselineMm <= distanceMm),
                "The projector cannot be further from the camera than the object is. Give the gap in millimetres.");
        require(
                noiseMm == null || (noiseMm >= 0 && noiseMm <= distanceMm / 20),
                "The noise must be from 0 to a twentieth of the distance. Give it in millimetres.");
    }

    private Units scanUnits() {
        return Units.typedAs(units, "The units of the scans");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInputException(otherwise);
        }
    }
}
