package vantage.processes;

/** The names that the code shares with the diagrams. */
final class Names {
    static final String OBJECT_PROCESS = "object";
    static final String OBJECT_DIAGRAM = "vantage/processes/object.bpmn";
    static final String CAPTURE_PROCESS = "capture";
    static final String CAPTURE_DIAGRAM = "vantage/processes/capture.bpmn";

    /** Variable: whether there is a person to ask. */
    static final String ATTENDED = "attended";
    /** Variable: whether any step has been in doubt since a person last looked. */
    static final String DOUBTFUL = "doubtful";
    /** Variable: whether a finished mesh was handed in, and not scans. */
    static final String FINISHED_MESH = "finishedMesh";
    /** Variable: whether a campaign has more to approve, to start or to wait for. */
    static final String MORE = "more";
    /** Variable: the answer of the person who last looked. */
    static final String ACCEPTED = "accepted";
    /** Variable: whether the rules want another view. */
    static final String ANOTHER_VIEW = "anotherView";

    static final String BAD_INPUT_ERROR = "BAD_INPUT";
    static final String BLOCKED_ERROR = "BLOCKED";
    static final String FIRST_STEP = "Task_Plan";
    static final String SCANS_WAIT = "Task_AwaitScans";
    static final String CHECK_TASK = "Task_CheckSurface";
    static final String REVIEW_TASK = "Task_Review";
    static final String REWORK_TASK = "Task_Rework";
    static final String PUBLISH_TASK = "Task_Publish";
    static final String WITHDRAWN_END = "End_Withdrawn";
    static final String REFUSED_END = "End_Refused";
    static final String FINISHED_END = "End_Finished";

    private Names() {}
}
