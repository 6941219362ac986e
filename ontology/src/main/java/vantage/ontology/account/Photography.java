package vantage.ontology.account;

import org.jspecify.annotations.Nullable;
import vantage.ontology.text.Text;

/**
 * What photographs gave to a model. Of their EXIF data only the camera's make and model get this far.
 *
 * @param taken how many were handed in
 * @param camera make and model; null if the files do not say
 * @param solver name and version of the program that Vantage ran to find the cameras; null if it ran none
 * @param unseenShare the part of the surface's area, from 0 to 1, that no photograph saw
 */
public record Photography(
        Route route,
        int taken,
        int used,
        @Nullable String camera,
        @Nullable String solver,
        double unseenShare) {

    /** The ways from photographs to a model. */
    public enum Route {
        PHOTOGRAMMETRY("photogrammetry", "Its shape and colour come by photogrammetry"),
        PHOTOMETRIC_STEREO("photometric stereo", "Its relief is inferred from slopes, found by photometric stereo"),
        SHAPE_FROM_FOCUS("shape from focus", "Its depth and colour come by shape from focus"),
        TEXTURE("texture from photographs", "Its colour comes");

        private final String words;
        private final String opening;

        Route(String words, String opening) {
            this.words = words;
            this.opening = opening;
        }

        public String words() {
            return words;
        }

        /** Whether it works from one viewpoint, so that the model is open at the back by its nature. */
        public boolean isOneSided() {
            return this == PHOTOMETRIC_STEREO || this == SHAPE_FROM_FOCUS;
        }
    }

    /** All of this in sentences. */
    public String note() {
        return route.opening + " from " + (used < taken ? used + " of " : "") + taken
                + (taken == 1 ? " photograph" : " photographs")
                + (camera == null ? "" : " (camera: " + camera + ")") + "."
                + (solver == null ? "" : " The cameras were solved by " + solver + ".")
                + (unseenShare == 0 ? "" : " No photograph saw " + Text.rounded(100 * unseenShare, 2) + "% of it.");
    }
}
