package vantage.rules.scene;

/**
 * A flat surface in a scan, with a thing before it that it surrounds.
 *
 * @param widthMm 0 when the units are not known
 * @param spread how many times as wide as the thing it is
 * @param roundness the share of its outline that lies on one circle
 * @param body how far its own sides go down, over its width
 * @param clutter the share of what would go with it that is not the surface itself
 */
public record Flat(
        double widthMm, double spread, double roundness, double body, double clutter, Thing thing, Seen seen) {
    /**
     * What stands before it.
     *
     * @param rise its height over its width
     * @param gap its least distance from the surface, over its width
     * @param overhang the share of it under which the surface was seen
     * @param skirt the share of its footprint that is low: large when it swells out of the surface
     * @param share of all that stands on the surface
     */
    public record Thing(double rise, double gap, double overhang, double skirt, double share) {}

    /**
     * What the sensor's frame adds.
     *
     * @param known whether the scan is in that frame, with the sensor on the thing's side
     * @param cut whether the surface goes on beyond the field of view
     * @param tilt the sine of its slant up or down the picture: near 0 for a wall
     */
    public record Seen(boolean known, boolean cut, double tilt) {
        public static final Seen UNKNOWN = new Seen(false, false, 0);
    }
}
