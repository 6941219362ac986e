package vantage.app.production;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import vantage.app.intake.Branch;
import vantage.engine.paint.Resection;
import vantage.ontology.account.DigitalFile;

/**
 * An object's photographs, and what has come of them.
 *
 * @param hasSurface whether the master is made, so that points can be picked on it
 * @param distance the known distance that scales it, as it was typed
 * @param doubts those that are not about one photograph
 */
public record Album(
        Branch branch,
        boolean hasSurface,
        boolean scaled,
        @Nullable String distance,
        List<Print> photographs,
        List<DigitalFile> byProducts,
        List<String> doubts) {
    static final Album NONE = new Album(Branch.SCANS, false, false, null, List.of(), List.of(), List.of());

    /**
     * One photograph.
     *
     * @param marked whether points were picked in it
     */
    public record Print(String name, @Nullable String leftOutBecause, boolean marked) {}

    /**
     * What a page needs to let a person pick points.
     *
     * @param photograph empty for a known distance
     * @param onWebModel whether to pick on the web model, whose texture shows features that a bare master lacks
     * @param masterFromShown the rows of the matrix that takes what is shown back to the master, in JSON
     */
    public record Task(
            Kind kind, String photograph, int width, int height, boolean onWebModel, String masterFromShown) {
        /** What is picked, and how many points that takes. */
        public enum Kind {
            SCALE(2, 2),
            CARD(4, 4),
            PICKS(Resection.FEWEST_PICKS, Resection.MOST_PICKS);

            private final int least;
            private final int most;

            Kind(int least, int most) {
                this.least = least;
                this.most = most;
            }

            public int least() {
                return least;
            }

            public int most() {
                return most;
            }

            public String spelling() {
                return name().toLowerCase(Locale.ROOT);
            }
        }
    }
}
