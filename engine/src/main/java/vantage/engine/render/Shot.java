package vantage.engine.render;

import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * What picture to take of a model. Directions are in the model's frame, and of any length but zero.
 *
 * @param from the direction from the model to the camera; a little above the horizon shows the shadow on the ground
 * @param tintFilled whether surface that no scan measured is shown in {@link Renderer#FILLED_TINT}
 */
public record Shot(Vec3 up, Vec3 from, int width, int height, boolean tintFilled) {
    private static final int MOST_PIXELS_ACROSS = 2048;

    /** In the upright frame: from the front, but a little to the side and above. */
    private static final Vec3 PORTRAIT_FROM = new Vec3(0.3, 0.3, 1);

    public Shot {
        if (!(up.length() > 0 && from.length() > 0)) {
            throw new IllegalArgumentException("a shot needs an up direction and a direction to look from");
        }
        if (Math.min(width, height) < 1 || Math.max(width, height) > MOST_PIXELS_ACROSS) {
            throw new IllegalArgumentException(
                    "a side is 1 to " + MOST_PIXELS_ACROSS + " pixels long, got " + width + " by " + height);
        }
    }

    /** The square picture by which a finished model is known. */
    public static Shot portrait(Pose uprightFromModel, int pixels) {
        Pose modelFromUpright = uprightFromModel.inverse();
        return new Shot(modelFromUpright.rotate(Vec3.Y), modelFromUpright.rotate(PORTRAIT_FROM), pixels, pixels, false);
    }
}
