package vantage.rules.processing;

import java.util.List;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Rulings;

/** Asks {@code processing.drl}. */
public record ProcessingRules(ProcessingPolicy policy) {
    public static final ProcessingRules STANDARD = new ProcessingRules(HousePolicy.over(ProcessingPolicy.STANDARD));

    public Processing chooseSettings(ScanSet scans) {
        Rulings rulings = Rulebook.ask("processing", policy, List.of(scans));
        return new Processing(
                rulings.one(Processing.Thinning.class),
                rulings.one(Processing.Smoothing.class),
                rulings.one(Processing.Matching.class));
    }
}
