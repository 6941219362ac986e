package vantage.rules.scene;

/**
 * What a model and its scans say of which way is up.
 *
 * @param table whether a scan showed what the object stood on
 * @param sensor whether the place of any sensor is known
 * @param remoteness the distance of the model from zero along x and y, over its size
 * @param foot the largest flat face at either end of y or z
 */
public record Posture(Vessel vessel, boolean table, boolean sensor, double remoteness, Foot foot) {
    /**
     * The model seen as a vessel. The mouth is the end of its axis that is more like one.
     *
     * @param turned the share of the surface that is turned about the axis
     * @param mouthDepth how far in from that end the first surface across the axis lies, over the height
     * @param mouthLining the share of the surface at that end which faces the axis
     * @param baseShare the share of the whole surface that lies flat at the other end
     */
    public record Vessel(
            double turned,
            double mouthDepth,
            double baseDepth,
            double mouthLining,
            double baseLining,
            double baseShare) {}

    /**
     * A flat face to stand on.
     *
     * @param share of the surface
     * @param nextShare that of the next largest
     * @param tallness the height above it, over the model's greatest size
     */
    public record Foot(double share, double nextShare, double tallness) {}

    /** Where up is taken from, best first. */
    public enum Up {
        MOUTH,
        TABLE,
        SURVEY,
        FOOT,
        FRAME
    }
}
