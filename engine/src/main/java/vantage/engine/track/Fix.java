package vantage.engine.track;

import java.util.List;

/**
 * The best place that was found for a frame.
 *
 * @param rivals the clearly different places where it also came to rest
 */
public record Fix(Start start, Match best, List<Match> rivals) {
    /** Where the search began. */
    public enum Start {
        /** Nowhere: the frame began the model. */
        FIRST,
        /** At the pose that came with the frame. */
        STATED,
        /** At the frame before. */
        FOLLOWED,
        /** All round the object. */
        SEARCHED
    }
}
