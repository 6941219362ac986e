package vantage.rules.camera;

/** How the photographs of an object differ from one another. */
public enum Way {
    /** The camera goes all round it, or a turntable does that for it. */
    ROUND,
    /** The camera moves in front of it, as for a façade or a relief on a wall. */
    FRONT,
    /** The camera stands still and a lamp moves. */
    DOME,
    /** The focus moves. */
    STACK;

    public boolean movesCamera() {
        return this == ROUND || this == FRONT;
    }
}
