package vantage.rules.camera;

/** A part of a plan that is neither a ring nor the frame. */
public enum Advice {
    STAND,
    UNDERSIDE
}
