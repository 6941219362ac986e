package vantage.app.inventory;

import java.util.Set;
import vantage.rules.technique.brief.Surface;

/**
 * One row of the materials table.
 *
 * @param shows the classes that it gives to a surface
 * @param hides the classes of the material beneath that it takes away
 */
record Term(Material material, Kind kind, Set<Surface> shows, Set<Surface> hides) {
    enum Kind {
        MATERIAL,
        /** Covers a material, and is one itself: glaze, paint. */
        COATING,
        /** Changes a material's surface: polished. */
        TREATMENT,
        /** Counts only beside a material: "black marble", but not "black ink on paper". */
        COLOUR,
        /** Divides materials: and, with. */
        LINK,
        /** Leads from a coating to what it covers: on. */
        GROUND,
        /** Cancels the material after it. */
        IMITATION,
        /** Cancels the material before it: "gold coloured". */
        TINT,
        NOTHING
    }

    static final Term UNKNOWN = new Term(new Material("", null), Kind.NOTHING, Set.of(), Set.of());

    boolean isMaterial() {
        return kind == Kind.MATERIAL;
    }

    boolean isFinish() {
        return kind == Kind.COATING || kind == Kind.TREATMENT || kind == Kind.COLOUR;
    }
}
