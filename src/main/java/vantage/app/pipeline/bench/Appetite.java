package vantage.app.pipeline.bench;

import java.util.LongSummaryStatistics;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Stage;
import vantage.rules.HousePolicy;
import vantage.rules.processing.ProcessingPolicy;

/** The least heap that a step needs for what it works on, which is what merely reading that takes. */
public final class Appetite {
    /** Photographs are read a few at a time and reduced, so their number makes little difference. */
    public static final long FOR_PHOTOGRAPHS = 200L << 20;

    private static final long BYTES_A_POINT = 100;
    private static final long BYTES_A_TRIANGLE = 64;

    private Appetite() {}

    /** Very many points are averaged down, one scan after another. */
    public static long forScans(History history) {
        LongSummaryStatistics points =
                history.scansInUse().stream().mapToLong(DigitalFile::points).summaryStatistics();
        long atOnce = Math.min(
                points.getSum(), HousePolicy.over(ProcessingPolicy.STANDARD).mostPoints());
        return BYTES_A_POINT * Math.max(points.getMax(), atOnce);
    }

    /** For all the points that a stage has stored. */
    public static long forPointsOf(Stage stage, History history) {
        return BYTES_A_POINT
                * history.steps().stream()
                        .filter(step -> step.stage() == stage)
                        .flatMap(step -> step.outputs().stream())
                        .mapToLong(DigitalFile::points)
                        .sum();
    }

    public static long forMaster(History history) {
        return history.find(Results.MASTER)
                .map(master -> BYTES_A_POINT * master.points() + BYTES_A_TRIANGLE * master.triangles())
                .orElse(0L);
    }
}
