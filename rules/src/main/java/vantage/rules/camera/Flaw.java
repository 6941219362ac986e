package vantage.rules.camera;

/** Why a photograph should be taken again. Where there are several reasons, the first of these kinds is the cause. */
public record Flaw(String photograph, Kind kind) {
    public enum Kind {
        DARK,
        BRIGHT,
        BLURRED,
        ALONE
    }
}
