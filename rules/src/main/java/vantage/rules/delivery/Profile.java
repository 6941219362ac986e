package vantage.rules.delivery;

import vantage.rules.Share;
import vantage.rules.Within;
import vantage.rules.Words;

/**
 * What the web model must be. The master is never simplified, whatever the profile.
 *
 * @param triangles the most that it may have
 * @param texturePixels the side of its colour and normal maps
 * @param tolerance how far 95% of it may lie from the master, as a share of the object's diagonal
 */
public record Profile(
        String name,
        @Within(least = 1000) int triangles,
        @Within(least = 256, most = 8192) int texturePixels,
        @Share double tolerance) {
    /** What it is, in a few plain words. */
    public String summary() {
        return "The " + name + " profile: up to " + Words.count(triangles) + " triangles, with maps "
                + Words.count(texturePixels) + " pixels wide";
    }
}
