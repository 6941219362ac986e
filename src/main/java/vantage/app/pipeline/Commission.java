package vantage.app.pipeline;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Decision;

/**
 * What a campaign asks of a digitisation.
 *
 * @param digitisationId of a process that may still wait for its scans
 * @param decisions how the technique was chosen and approved, for the report and the paradata
 */
public record Commission(@Nullable String digitisationId, List<Decision> decisions) {
    /** For an object outside any campaign. */
    public static final Commission NONE = new Commission(null, List.of());
}
