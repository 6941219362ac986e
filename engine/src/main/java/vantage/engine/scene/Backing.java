package vantage.engine.scene;

import org.jspecify.annotations.Nullable;

/**
 * A plane, and a thing before it that it surrounds. The plane may be a table or a backdrop, or just as well the ground of a
 * relief or the lid of a box: telling them apart is for a judge.
 *
 * @param width of the plane, in the scan's units
 * @param spread how many times as wide as the thing the plane is
 * @param roundness the share of the plane's outline that lies on one circle
 * @param body how far the sides under the plane go down, over its width
 * @param clutter the share of what would go with it that is not the plane itself
 * @param thing how it stands
 * @param view what the sensor's frame adds; null for a scan in any other frame
 */
public record Backing(
        double width,
        double spread,
        double roundness,
        double body,
        double clutter,
        Thing thing,
        @Nullable View view) {
    /**
     * The shape of what stands before the plane.
     *
     * @param rise its height over its width
     * @param gap the distance from the plane to its nearest point, over its width
     * @param overhang the share of it under which the plane was seen
     * @param skirt the share of its footprint that is low: large when it swells out of the plane, as relief does
     * @param share of all that stands on the plane
     */
    public record Thing(double rise, double gap, double overhang, double skirt, double share) {}

    /**
     * How the sensor saw the plane.
     *
     * @param cut whether the plane goes on beyond the field of view
     * @param tilt the sine of its slant up or down the picture: near 0 for a wall, or for a table seen from straight above
     */
    public record View(boolean cut, double tilt) {}
}
