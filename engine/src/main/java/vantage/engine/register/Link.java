package vantage.engine.register;

import vantage.engine.math.Pose;

/** A pose of one piece on another, by their numbers, with the case for it. */
record Link(int moving, int fixed, Pose fixedFromMoving, Evidence evidence) {
    /** The piece at the far end from this one. */
    int other(int piece) {
        return piece == moving ? fixed : moving;
    }
}
