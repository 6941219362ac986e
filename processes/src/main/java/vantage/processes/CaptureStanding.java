package vantage.processes;

/** Where a capture stands in {@code capture.bpmn}. */
public enum CaptureStanding {
    /** A scan is being placed, or the next view chosen. */
    COMPUTING,
    AWAITING_VIEW,
    /** The rules have stopped short, and a person is to say whether that will do. */
    AWAITING_DECISION,
    FAILED,
    ENDED;

    public static CaptureStanding of(Position position) {
        return switch (position.standing()) {
            case FAILED -> FAILED;
            case FINISHED, REJECTED -> ENDED;
            default ->
                switch (position.activityId()) {
                    case "Task_TakeView" -> AWAITING_VIEW;
                    case "Task_DecideOnGaps" -> AWAITING_DECISION;
                    default -> COMPUTING;
                };
        };
    }
}
