package vantage.app.production;

import vantage.processes.Standing;

/** Where an object stands, in the order of its way. */
public enum Status {
    /** It is in an inventory, and no plan for it is approved. */
    NOT_PLANNED,
    /** Its approved set-up may not be used now. */
    ON_HOLD,
    TO_SCAN,
    PROCESSING,
    /** A doubtful alignment waits for a technician. */
    IN_DOUBT,
    /** A step failed, and waits to be tried again. */
    FAILED,
    /** Its scans allow no model. */
    REFUSED,
    /** A file that it used was erased, with all that was made from it. */
    ERASED,
    /** Its model waits for a registrar. */
    TO_REVIEW,
    SENT_BACK,
    PUBLISHING,
    APPROVED;

    static Status of(Standing standing) {
        return switch (standing) {
            case AWAITING_SCANS -> TO_SCAN;
            case COMPUTING -> PROCESSING;
            case IN_DOUBT -> IN_DOUBT;
            case FAILED -> FAILED;
            case AWAITING_REVIEW -> TO_REVIEW;
            case SENT_BACK -> SENT_BACK;
            case PUBLISHING -> PUBLISHING;
            case FINISHED -> APPROVED;
            case REFUSED -> REFUSED;
            case REJECTED -> NOT_PLANNED;
        };
    }

    public boolean hasScans() {
        return compareTo(PROCESSING) >= 0;
    }

    public boolean hasModel() {
        return compareTo(TO_REVIEW) >= 0;
    }

    public boolean waitsForTechnician() {
        return this == TO_SCAN || this == IN_DOUBT || this == REFUSED || this == ERASED || this == SENT_BACK;
    }

    /** Whether its digitisation rests unfinished, so that a technician may correct it. */
    public boolean isOpenToChange() {
        return this == IN_DOUBT || this == FAILED || this == TO_REVIEW || this == SENT_BACK;
    }

    /** Whether it moves on with nobody's help. */
    public boolean isBusy() {
        return this == PROCESSING || this == PUBLISHING;
    }
}
