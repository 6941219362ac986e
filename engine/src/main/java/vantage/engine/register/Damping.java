package vantage.engine.register;

/** How strongly each step of a refinement is held back, beside 1 for a motion that every point resists. */
enum Damping {
    FREE(NormalEquations.FREE, NormalEquations.FREE),

    /** Enough that noise cannot walk a pose along a motion that the surfaces do not resist, while faint relief still draws it home. */
    HELD(1e-2, 1e-3);

    /** The coarse level has fewer and rougher points, so it wanders more. */
    final double coarse;

    final double fine;

    Damping(double coarse, double fine) {
        this.coarse = coarse;
        this.fine = fine;
    }
}
