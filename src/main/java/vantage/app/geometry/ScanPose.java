package vantage.app.geometry;

import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;
import vantage.engine.register.Fit;
import vantage.engine.scan.Scan;
import vantage.ontology.account.Decision;

/**
 * Where one scan belongs, or why it was left out.
 *
 * @param modelFromScan null when the scan is left out
 * @param insideOut true if cleaning took the scan's inside for its outside
 * @param fit how it meets the other scans; null if it meets none
 */
public record ScanPose(
        @Nullable Pose modelFromScan,
        boolean insideOut,
        @Nullable Fit fit,
        Decision decision) {
    ScanPose adding(String sentence) {
        return new ScanPose(
                modelFromScan,
                insideOut,
                fit,
                new Decision(decision.rule(), decision.outcome(), decision.reason() + sentence));
    }

    /** The cleaned scan that this pose was found for, the right side out and still in its own frame. */
    public Scan rightSideOut(Scan scan) {
        return insideOut ? scan.insideOut() : scan;
    }
}
