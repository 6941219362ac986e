package vantage.app.production.web;

import vantage.app.production.Status;

/** The class of the style sheet that colours a status. */
public final class Tones {
    private Tones() {}

    public static String of(Status status) {
        return switch (status) {
            case NOT_PLANNED, TO_SCAN -> "";
            case PROCESSING, TO_REVIEW, PUBLISHING -> "busy";
            case ON_HOLD, IN_DOUBT, ERASED, SENT_BACK -> "warn";
            case FAILED, REFUSED -> "bad";
            case APPROVED -> "good";
        };
    }
}
