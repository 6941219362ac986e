package vantage.engine.register;

/**
 * How well surfaces meet in one pose. Every measure is a ratio, so none depends on the units.
 *
 * @param overlap the share of the points that lie on the other surface
 * @param gap the median gap there, in coarse voxels
 * @param misfit the same gap over the scans' own roughness: about 1 when noise explains it all
 * @param conflict points in space that the other scan saw to be empty, for each point that overlaps
 * @param stiffness the gap opened by the easiest motion, for each unit moved: near 0 when the surfaces can slide
 */
public record Fit(double overlap, double gap, double misfit, double conflict, double stiffness, Marks marks) {
    /** How firmly the shared surface holds the pose: much of it, and with relief. */
    public double grip() {
        return stiffness * Math.sqrt(overlap);
    }

    /** Orders fits from the most to the least convincing. It only ranks: what is good enough is for a judge. */
    double promise() {
        return (grip() + marks.best()) / (misfit * misfit * (1 + 20 * conflict));
    }

    Fit withConflict(double newConflict) {
        return new Fit(overlap, gap, misfit, newConflict, stiffness, marks);
    }

    Fit withMarks(Marks newMarks) {
        return new Fit(overlap, gap, misfit, conflict, stiffness, newMarks);
    }
}
