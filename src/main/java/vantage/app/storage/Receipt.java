package vantage.app.storage;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Figure;

/**
 * The proof that a step has run, and all that it found.
 *
 * @param taskId of the process engine's task; it survives a retry, but not a second turn of a loop
 * @param topic of the step; null if the receipt stands for its whole stage, as when other software did that
 * @param doubtful whether a person should look at the result
 */
public record Receipt(
        String taskId,
        @Nullable String topic,
        CompletedStep step,
        List<ScanFigure> scanFigures,
        List<Concern> concerns,
        boolean doubtful) {
    public Receipt(
            String taskId, CompletedStep step, List<ScanFigure> scanFigures, List<Concern> concerns, boolean doubtful) {
        this(taskId, null, step, scanFigures, concerns, doubtful);
    }

    /** A figure of one scan, known by its name. */
    public record ScanFigure(String scan, Figure figure) {}

    /**
     * Something that a person should look at.
     *
     * @param scan the name of the scan that was left out for this reason; null for any other concern
     */
    public record Concern(@Nullable String scan, String sentence) {}
}
