package vantage.processes;

/** All that a diagram learns from a step. The reasons are the step's to record. */
public enum Verdict {
    /** The result can be trusted. */
    SOUND,
    /** There is a result, but a person should look at it. */
    DOUBTFUL,
    /** What was handed in is a finished mesh, which needs no cleaning or merging. */
    FINISHED_MESH,
    /** A campaign has more to approve, to start or to wait for. */
    MORE,
    /** A campaign has no more of that. */
    NO_MORE,
    /** The input allows no result, and trying again would not help. */
    BAD_INPUT,
    /** The rules want another view. */
    ANOTHER_VIEW,
    /** The rules want no more views. */
    ENOUGH,
    /** The rig cannot take the view. */
    BLOCKED
}
