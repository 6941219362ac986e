package vantage.rules.size;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import vantage.rules.Words;

/**
 * A model's size beside the largest length in its catalogue entry.
 *
 * @param sidesMm of the box round the upright model
 * @param partial whether the model shows only a part of the object
 * @param otherUnits for each unit that the scans were not read in, by how much it would enlarge the model
 */
public record Size(List<Double> sidesMm, double cataloguedMm, boolean partial, Map<String, Double> otherUnits) {
    public double longestMm() {
        return sidesMm.stream().mapToDouble(Double::doubleValue).max().orElse(0);
    }

    /** How many times longer the model is than the catalogue says. */
    public double excess() {
        return longestMm() / cataloguedMm;
    }

    /** How many times too short even the box's diagonal is: a long object may lie across it. */
    public double shortfall() {
        return cataloguedMm
                / Math.sqrt(sidesMm.stream().mapToDouble(side -> side * side).sum());
    }

    /** By what factor, of 1 or more, the nearest side differs from the catalogue's length. */
    public double nearestSide() {
        return sidesMm.stream()
                .mapToDouble(side -> factor(side / cataloguedMm))
                .min()
                .orElseThrow();
    }

    /** The unit in which the scans would agree best with the catalogue. */
    public String likeliestUnits() {
        return otherUnits.keySet().stream()
                .min(Comparator.comparingDouble(this::misfitIn).thenComparing(Comparator.naturalOrder()))
                .orElseThrow();
    }

    /** By what factor, of 1 or more, the model would then differ from the catalogue. */
    public double misfitInLikeliestUnits() {
        return misfitIn(likeliestUnits());
    }

    /** The start of a reason. */
    public String comparison() {
        return "The model's longest side is " + Words.length(longestMm()) + " and the catalogue says "
                + Words.length(cataloguedMm);
    }

    private double misfitIn(String units) {
        return factor(excess() * otherUnits.getOrDefault(units, 1.0));
    }

    private static double factor(double ratio) {
        return Math.max(ratio, 1 / ratio);
    }
}
