package vantage.processes;

/** Where a digitisation or a capture stands. */
public enum Standing {
    /** The object is approved in a campaign, and has not been scanned yet. */
    AWAITING_SCANS,
    /** A step is running, or waits for a worker. */
    COMPUTING,
    /** A doubtful surface waits for a technician. */
    IN_DOUBT,
    /** A step failed, and waits to be tried again. */
    FAILED,
    /** The model is made, and waits for a registrar. */
    AWAITING_REVIEW,
    /** A registrar has returned the model to the technicians. */
    SENT_BACK,
    /** The model is approved, and waits to be published. */
    PUBLISHING,
    /** Every step has run. */
    FINISHED,
    /** A step found the input unusable. */
    REFUSED,
    /** The object was taken out of its campaign, or a later digitisation took this one's place. */
    REJECTED;

    public boolean hasEnded() {
        return this == FINISHED || this == REFUSED || this == REJECTED;
    }

    /** Whether it has its scans and rests until a person acts, so that they may be changed. */
    public boolean waitsForAPerson() {
        return this == IN_DOUBT || this == FAILED || this == AWAITING_REVIEW || this == SENT_BACK;
    }

    /** Whether all seven steps have run, and none has been taken up again. */
    public boolean hasModel() {
        return this == AWAITING_REVIEW || this == SENT_BACK || this == PUBLISHING || this == FINISHED;
    }
}
