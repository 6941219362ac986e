package vantage.rules.search;

/**
 * What the file of a query holds.
 *
 * @param coloured whether its points have colours
 */
public record Contents(Stuff stuff, boolean coloured) {
    /** What it is made of. */
    public enum Stuff {
        PICTURE,
        LINES,
        /** Triangles that face all ways, or go all the way round an axis. */
        WHOLE_MESH,
        /** Points, or triangles that mostly face one way. */
        SURFACE
    }
}
