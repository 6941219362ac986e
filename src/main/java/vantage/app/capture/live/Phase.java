package vantage.app.capture.live;

/** What a capture waits for. */
public enum Phase {
    /** The service is placing a scan, choosing a view or handing the scans on. */
    THINKING,
    /** A scan of the next view, or a word that the rig should take it. */
    VIEW,
    /** The rig, which has been asked for the view. */
    TAKING,
    /** A person's word that the object has been turned over, or cannot be. */
    TURN,
    /** After hours with no answer, a person's word that the object stands as it did. */
    BREAK,
    /** The rules have stopped short. A person finishes as it is, or tries again. */
    SHORT,
    /** A hold, a restriction or a failed calibration forbids any further view. */
    BARRED,
    /** The service could not go on, and waits to be asked again. */
    TROUBLE,
    ENDED
}
