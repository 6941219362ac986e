package vantage.processes;

import java.util.Map;

/** All that a diagram learns from a step. The reasons are the step's to record. */
public enum Verdict {
    /** The result can be trusted. */
    SOUND,
    /** There is a result, but a person should look at it. */
    DOUBTFUL,
    /** What was handed in is a finished mesh, which needs no cleaning or merging. */
    FINISHED_MESH,
    /** It is a finished mesh, with photographs for its colour. */
    PAINTED_MESH,
    /** It is scans, with photographs for their colour. */
    PAINTED_SCANS,
    /** It is photographs from many places. */
    PHOTOGRAMMETRY,
    /** It is photographs from one place under many lights. */
    LIGHT_DOME,
    /** It is photographs from one place, each focused further. */
    FOCUS_STACK,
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
    BLOCKED;

    /** The variables by which the gateways of {@code object.bpmn} choose a branch. Any other verdict leads to scans. */
    Map<String, Object> branch() {
        return Map.of(
                "technique",
                name(),
                Names.FINISHED_MESH,
                this == FINISHED_MESH || this == PAINTED_MESH,
                "painted",
                this == PAINTED_MESH || this == PAINTED_SCANS || this == PHOTOGRAMMETRY);
    }
}
