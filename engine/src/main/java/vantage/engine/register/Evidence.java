package vantage.engine.register;

import java.util.List;

/**
 * The case for a pose. A small gap proves little alone, since a pot turned about its axis still fits itself well.
 *
 * @param rivals the fits of the other poses in which the same scans came to rest
 * @param usualMisfit the misfit that the better-placed scans of this set reach, which shows what its scanner can do
 * @param repeats how the same scans fit the model when it is turned onto itself, as a symmetric object can be
 */
public record Evidence(Fit fit, Basis basis, List<Fit> rivals, double usualMisfit, List<Fit> repeats) {
    Evidence with(Fit newFit) {
        return new Evidence(newFit, basis, rivals, usualMisfit, repeats);
    }

    Evidence withoutRepeats() {
        return new Evidence(fit, basis, rivals, usualMisfit, List.of());
    }

    /** The case as it would stand if no other pose were known. */
    Evidence unopposed() {
        return new Evidence(fit, basis, List.of(), usualMisfit, List.of());
    }
}
