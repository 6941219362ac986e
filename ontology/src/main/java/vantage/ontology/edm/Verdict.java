package vantage.ontology.edm;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the checks made of one file.
 *
 * @param id the address of the record's object, when it has one
 * @param faults blocking ones first
 * @param tiers those that it would have once accepted; null when the file is no record
 */
public record Verdict(
        Outcome outcome,
        @Nullable String id,
        List<Fault> faults,
        @Nullable Tiers tiers) {

    /** Whether Europeana would take the file. */
    public enum Outcome {
        PASSES,
        FAULTY,
        /** Sound XML of another kind. */
        NOT_EDM,
        UNREADABLE
    }

    /** For a file that holds no record to check. */
    public static Verdict refusal(Outcome outcome, String why) {
        return new Verdict(outcome, null, List.of(Fault.ofRecord(why)), null);
    }

    public boolean passes() {
        return outcome == Outcome.PASSES;
    }
}
