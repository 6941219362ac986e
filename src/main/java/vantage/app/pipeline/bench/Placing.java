package vantage.app.pipeline.bench;

import vantage.engine.math.Pose;
import vantage.engine.scan.Scan;

/** Where a cleaned scan lies in the model, and whether cleaning took its inside for its outside. */
public record Placing(Pose modelFromScan, boolean insideOut) {
    public static final Placing AS_IT_LIES = new Placing(Pose.IDENTITY, false);

    public Scan place(Scan cleaned) {
        return (insideOut ? cleaned.insideOut() : cleaned).moved(modelFromScan);
    }

    public Placing movedBy(Pose motion) {
        return new Placing(motion.times(modelFromScan), insideOut);
    }
}
