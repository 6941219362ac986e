package vantage.engine.photo;

import java.util.List;
import vantage.engine.math.Vec3;

/**
 * A point that was matched between photographs when their cameras were solved.
 *
 * @param colour as {@code 0xRRGGBB}
 * @param errorPixels how far from its matches it projects, on average, in the pictures as they were solved
 * @param seenIn the names of the photographs
 */
public record TiePoint(Vec3 position, int colour, double errorPixels, List<String> seenIn) {}
