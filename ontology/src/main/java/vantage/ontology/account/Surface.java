package vantage.ontology.account;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.ontology.text.Text;

/**
 * The finished surface. Its size is that of the web model's bounding box, along x, y and z.
 *
 * @param filledShare the part of its area, from 0 to 1, that no scan measured
 * @param partial whether it shows only a part of the object
 * @param photography null if no photograph was used
 */
public record Surface(
        double filledShare,
        boolean partial,
        double widthMm,
        double heightMm,
        double depthMm,
        Filling filling,
        Scale scale,
        @Nullable Photography photography) {

    /** Whether the size is the object's. */
    public enum Scale {
        KNOWN,
        /** Nothing gave the model a scale. Its sides are in proportion, but are not in millimetres. */
        UNKNOWN
    }

    /** Where the surface that no scan measured comes from. */
    public enum Filling {
        /** Gaps were closed smoothly from their rims. */
        SMOOTH,
        /** Gaps follow a predicted shape: that of similar objects, or the object's own symmetry. */
        PREDICTED,
        /** The surface was made in other software, which does not say what it filled. The shares mean nothing. */
        UNKNOWN
    }

    /** For a surface that is true to scale, and owes nothing to photographs. */
    public Surface(
            double filledShare, boolean partial, double widthMm, double heightMm, double depthMm, Filling filling) {
        this(filledShare, partial, widthMm, heightMm, depthMm, filling, Scale.KNOWN, null);
    }

    /** The same surface, standing another way. */
    public Surface sized(double newWidthMm, double newHeightMm, double newDepthMm) {
        return new Surface(filledShare, partial, newWidthMm, newHeightMm, newDepthMm, filling, scale, photography);
    }

    public boolean hasScale() {
        return scale == Scale.KNOWN;
    }

    /** Whether photographs gave it its shape, and not only its colour. */
    public boolean shapedByPhotographs() {
        return photography != null && photography.route() != Photography.Route.TEXTURE;
    }

    /** Whether it lacks sides that its technique could have measured. */
    public boolean lacksSides() {
        return partial && (photography == null || !photography.route().isOneSided());
    }

    public double measuredShare() {
        return 1 - filledShare;
    }

    /** The caveat that travels with a model wherever it is shown. */
    public String note() {
        return origin()
                + (partial ? " It shows only a part of the object." : "")
                + (photography == null ? "" : " " + photography.note())
                + (hasScale() ? "" : " It is unscaled: no size or distance can be taken from it.");
    }

    private String origin() {
        if (filling == Filling.UNKNOWN) {
            return "This model's surface was made in other software, which does not say how much of it was measured.";
        }
        if (filledShare == 0) {
            return (shapedByPhotographs() ? "Photographs" : "Scans") + " measured all of this model's surface.";
        }
        return Text.rounded(100 * filledShare, 2) + "% of this model's surface was filled in by software"
                + (filling == Filling.PREDICTED ? " from a predicted shape" : "") + ", where no "
                + (shapedByPhotographs() ? "photograph" : "scan") + " measured it.";
    }

    /** None without a scale. */
    public List<Figure> dimensions() {
        return !hasScale()
                ? List.of()
                : List.of(
                        new Figure("Height", heightMm, Figure.Unit.MILLIMETRES),
                        new Figure("Width", widthMm, Figure.Unit.MILLIMETRES),
                        new Figure("Depth", depthMm, Figure.Unit.MILLIMETRES));
    }
}
