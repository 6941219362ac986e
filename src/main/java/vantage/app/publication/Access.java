package vantage.app.publication;

/** What a registrar allows for an object. It outlasts any one model of it. */
public enum Access {
    /** Public once a model is approved and any embargo has ended. */
    OPEN,
    SENSITIVE,
    WITHDRAWN
}
