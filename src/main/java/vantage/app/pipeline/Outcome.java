package vantage.app.pipeline;

import java.util.List;
import vantage.ontology.account.SourceScan;

/**
 * How a digitisation that made its model went.
 *
 * @param concerns a sentence for each thing that a person should look at
 */
public record Outcome(String digitisationId, List<SourceScan> sources, long triangles, List<String> concerns) {
    /** Photographs count too. */
    public int scans() {
        return sources.size();
    }

    public int scansUsed() {
        return (int) sources.stream().filter(SourceScan::used).count();
    }
}
