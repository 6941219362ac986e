package vantage.rules.handback;

/** What becomes of a result from other software. */
public enum Finding {
    FITS,
    /** It is used, and a person should look. */
    FITS_IN_PART,
    REFUSED
}
