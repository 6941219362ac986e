package vantage.app.dome;

/**
 * How far the depth from a focus stack can be trusted.
 *
 * @param measuredShare the share of the surface that has texture; the rest is spanned and marked as filled
 * @param outOfRangeShare the share of the texture that is sharpest in the first or the last slice, and has no depth
 * @param breathing the share by which the picture's size changes from the first slice to the last
 * @param shiftPixels the furthest that a slice had to be moved sideways
 * @param hollow whether the middle lies deeper than the rim, as a bulge does when the slices are in the other order
 */
public record StackEvidence(
        int slices,
        double measuredShare,
        double outOfRangeShare,
        double breathing,
        double shiftPixels,
        boolean hollow) {
    public static final String CAVEAT = "The surface shows one side only, and nothing that lies behind another part."
            + " Depth was measured only where there is texture to come into focus. Small blank patches are spanned and"
            + " marked as filled, and large ones are left open.";
}
