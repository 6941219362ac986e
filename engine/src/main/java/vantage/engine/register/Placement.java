package vantage.engine.register;

import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;

/** What became of one scan. */
public sealed interface Placement {
    /**
     * The scan is part of the model.
     *
     * @param insideOut true if it fits only with its outside and inside exchanged
     * @param evidence how it fits all the other placed scans; null if there are none
     * @param joining the case on which it was joined to one of them, with the other poses that were weighed
     */
    record Placed(
            Pose modelFromScan,
            boolean insideOut,
            @Nullable Evidence evidence,
            @Nullable Evidence joining) implements Placement {}

    /** The judge refused even the most promising pose on the model, whose evidence this is. */
    record Doubtful(Evidence evidence) implements Placement {}

    /** No pose was found in which the scan shares surface with the model. */
    record Unmatched() implements Placement {}

    /** The scan has too little surface, beside the others, to be matched. */
    record TooSmall() implements Placement {}
}
