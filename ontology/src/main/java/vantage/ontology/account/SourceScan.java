package vantage.ontology.account;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scan or a photograph that was offered for the model.
 *
 * @param figures what was measured of this scan alone; each label is a column in the report's table of scans
 * @param leftOutBecause a sentence, or null when the scan is part of the model
 */
public record SourceScan(
        DigitalFile file, List<Figure> figures, @Nullable String leftOutBecause) {
    public SourceScan {
        figures = List.copyOf(figures);
    }

    public boolean isPhotograph() {
        return file.role() == DigitalFile.Role.PHOTOGRAPH;
    }

    public boolean used() {
        return leftOutBecause == null;
    }
}
