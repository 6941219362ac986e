package vantage.ontology.account;

import java.util.List;
import java.util.Objects;
import vantage.ontology.text.Text;

/**
 * The finished surface. Its size is that of the web model's bounding box, along x, y and z.
 *
 * @param filledShare the part of its area, from 0 to 1, that no scan measured
 * @param partial whether it shows only a part of the object
 */
public record Surface(
        double filledShare, boolean partial, double widthMm, double heightMm, double depthMm, Filling filling) {

    /** Where the surface that no scan measured comes from. */
    public enum Filling {
        /** Gaps were closed smoothly from their rims. */
        SMOOTH,
        /** Gaps follow a predicted shape: that of similar objects, or the object's own symmetry. */
        PREDICTED,
        /** The surface was made in other software, which does not say what it filled. The shares mean nothing. */
        UNKNOWN
    }

    public Surface {
        // A surface that was stored without one was closed smoothly.
        filling = Objects.requireNonNullElse(filling, Filling.SMOOTH);
    }

    public Surface(double filledShare, boolean partial, double widthMm, double heightMm, double depthMm) {
        this(filledShare, partial, widthMm, heightMm, depthMm, Filling.SMOOTH);
    }

    public double measuredShare() {
        return 1 - filledShare;
    }

    /** The caveat that travels with a model wherever it is shown. */
    public String note() {
        return partial ? origin() + " It shows only a part of the object." : origin();
    }

    private String origin() {
        if (filling == Filling.UNKNOWN) {
            return "This model's surface was made in other software, which does not say how much of it was measured.";
        }
        if (filledShare == 0) {
            return "Scans measured all of this model's surface.";
        }
        return Text.rounded(100 * filledShare, 2) + "% of this model's surface was filled in by software"
                + (filling == Filling.PREDICTED ? " from a predicted shape" : "") + ", where no scan measured it.";
    }

    public List<Figure> dimensions() {
        return List.of(
                new Figure("Height", heightMm, Figure.Unit.MILLIMETRES),
                new Figure("Width", widthMm, Figure.Unit.MILLIMETRES),
                new Figure("Depth", depthMm, Figure.Unit.MILLIMETRES));
    }
}
