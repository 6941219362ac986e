package vantage.ontology.account;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Work on a stage that our own software did not do.
 *
 * @param what a sentence for the public, which names nobody
 * @param agent the other software's name, or the person's; null when it is not known
 */
public record Intervention(
        Kind kind,
        Stage stage,
        String what,
        @Nullable String agent,
        @Nullable Instant at) {

    /** Who did the work. */
    public enum Kind {
        OTHER_SOFTWARE,
        CORRECTION
    }

    /** A stage that was done before the files were handed over. */
    public static Intervention inOtherSoftware(Stage stage, String what, @Nullable String software) {
        return new Intervention(Kind.OTHER_SOFTWARE, stage, what, software, null);
    }

    public static Intervention correction(Stage stage, String what, @Nullable String person, @Nullable Instant at) {
        return new Intervention(Kind.CORRECTION, stage, what, person, at);
    }

    public String title() {
        return stage.title() + (kind == Kind.CORRECTION ? ", corrected by a person" : ", done in other software");
    }
}
