package vantage.engine.track;

import vantage.engine.math.Pose;

/**
 * A place for a frame on the model so far, and how well it fits there.
 *
 * @param overlap the share of the frame's object that lies on the model
 * @param conflict the share of it that other frames saw through, plus the share of the model that it saw through
 * @param marks how well the marks on the table agree, up to 1; 0 where they say nothing
 */
public record Match(Pose modelFromCamera, double overlap, double conflict, double marks) {
    /** Only puts matches in order. Whether the first is good enough is for a judge. */
    double merit() {
        return marks + overlap / 2 - 4 * conflict;
    }
}
