package vantage.app.dome;

import java.util.Map;

/**
 * How far a relief can be trusted.
 *
 * @param used how many pictures it comes from
 * @param leftOut the reason for each that it does not
 * @param objectShare the share of the picture that the object takes
 * @param measuredShare the share of the object that has a normal; the rest is spanned and marked as filled
 * @param residual the median miss of the shading, as a share of the albedo
 * @param misfitDegrees the median angle between the measured normals and the relief's own
 * @param pieces how many separate pieces it has; their heights above one another are unknown
 * @param background a sentence on how the object was told from the table
 */
public record ReliefEvidence(
        int used,
        Map<String, String> leftOut,
        double objectShare,
        double measuredShare,
        double residual,
        double misfitDegrees,
        int pieces,
        String background) {
    public static final String CAVEAT = "The relief shows one side only. Its slopes were measured, and its heights"
            + " were inferred by adding them up: fine detail is reliable, but the overall curve and the height of any"
            + " sheer step are not, and should not be measured from it.";
}
