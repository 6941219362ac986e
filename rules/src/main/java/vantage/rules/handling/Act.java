package vantage.rules.handling;

/** Something that a restriction can forbid. */
public enum Act {
    CHECK_OUT,
    CHECK_OUT_AS_CONSERVATOR,

    /** With any rig at all. */
    CAPTURE,
    SHINE_A_LASER,
    PUT_ON_A_TURNTABLE,
    TURN_OVER
}
