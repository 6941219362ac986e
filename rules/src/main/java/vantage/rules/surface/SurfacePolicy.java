package vantage.rules.surface;

import vantage.rules.Share;

/**
 * How much surface may be invented.
 *
 * @param mostImbalance the {@link Coverage#imbalance} up to which a surface is closed
 * @param mostFilled the filled share above which a person should look
 */
public record SurfacePolicy(
        @Share double mostImbalance, @Share double mostFilled) {
    public static final SurfacePolicy STANDARD = new SurfacePolicy(0.4, 0.25);
}
