package vantage.app.production;

import java.util.LongSummaryStatistics;
import vantage.app.pipeline.History;
import vantage.app.pipeline.Results;
import vantage.ontology.account.DigitalFile;
import vantage.processes.Topic;
import vantage.rules.processing.ProcessingPolicy;

/** The least heap that a step needs for an object's scans or surface, which is what merely reading them takes. */
final class Appetite {
    private static final long BYTES_A_POINT = 100;
    private static final long BYTES_A_TRIANGLE = 64;

    /** Photographs are read a few at a time and reduced, so their number makes little difference. */
    private static final long BYTES_FOR_PHOTOGRAPHS = 200L << 20;

    /** More than these are averaged down, one scan after another. */
    private static final long MOST_POINTS_AT_ONCE = ProcessingPolicy.STANDARD.mostPoints();

    private Appetite() {}

    static long bytesOf(Topic topic, History history) {
        return switch (topic) {
            case CLEAN, REGISTER_AND_MERGE -> {
                LongSummaryStatistics points = history.scansInUse().stream()
                        .mapToLong(DigitalFile::points)
                        .summaryStatistics();
                yield BYTES_A_POINT * Math.max(points.getMax(), Math.min(points.getSum(), MOST_POINTS_AT_ONCE));
            }
            case MEASURE_DEPTH, MERGE_DEPTHS, FIND_NORMALS, FIND_FOCUS -> BYTES_FOR_PHOTOGRAPHS;
            case SIMPLIFY, TEXTURE, PAINT ->
                history.find(Results.MASTER)
                        .map(master -> BYTES_A_POINT * master.points() + BYTES_A_TRIANGLE * master.triangles())
                        .orElse(0L);
            default -> 0;
        };
    }
}
