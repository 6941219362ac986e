package vantage.rules.camera;

/** Something that must be done before the object goes back, in the order in which to tell it. */
public enum Lack {
    RETAKE,
    BRIDGE,
    GAP,
    OPEN_RING,
    TOO_FEW
}
