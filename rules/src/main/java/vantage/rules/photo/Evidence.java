package vantage.rules.photo;

/** Something that a step measured of photographs. Shares run from 0 to 1. */
public sealed interface Evidence {
    /**
     * Whether photographs suit their technique.
     *
     * @param stillShare of the detail that stays in its place from one photograph to the next
     * @param stack whether they are meant as a focus stack, and not for photogrammetry
     */
    record Viewpoint(double stillShare, boolean stack) implements Evidence {}

    /** The mean distance between a tie point and where its camera puts it. */
    record Solving(double errorPixels) implements Evidence {}

    /**
     * Where a model has its size from.
     *
     * @param uncertainty as a share of the size
     */
    record Scaling(boolean known, double uncertainty) implements Evidence {}

    /** How far an end of a known distance lies from measured surface, as a share of that surface's diagonal. */
    record End(double offShare) implements Evidence {}

    /**
     * How well lights explain a dome's photographs.
     *
     * @param residual the median miss of the shading, as a share of the brightness
     * @param misfitDegrees the median angle between the measured normals and those of the relief
     */
    record Shading(double residual, double misfitDegrees) implements Evidence {}

    /**
     * How a focus stack spans its object.
     *
     * @param outOfRangeShare of the detail that is sharpest in the first or last photograph
     * @param hollowUnasked whether the middle lies deeper than the rim, and nobody stated the order of focus
     */
    record Focus(double outOfRangeShare, boolean hollowUnasked) implements Evidence {}

    /** How far picked points miss their camera, as a share of the photograph's diagonal. */
    record Picking(double missShare) implements Evidence {}

    /** The mean colour difference of a card's patches from their reference, once corrected. */
    record Card(double deltaE) implements Evidence {}

    /**
     * How well photographs cover a surface.
     *
     * @param agreement near 1 when they show the same pattern at the same places of it, and near 0 when they do not
     */
    record Painting(double unseenShare, double agreement) implements Evidence {}
}
