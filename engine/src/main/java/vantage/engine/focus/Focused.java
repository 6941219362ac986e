package vantage.engine.focus;

import vantage.engine.image.RgbImage;
import vantage.engine.relief.HeightMap;

/**
 * What a focus stack shows, in the frame of its middle slice.
 *
 * @param relief with heights in steps, from the middle slice towards the first
 * @param outOfRangeShare the share of the textured cells that is sharpest in the first or the last slice
 * @param growth the share by which the picture grows from one slice to the next
 * @param shiftPixels the furthest that a slice had to be moved sideways
 * @param hollow whether the middle of the surface lies deeper than its rim, as a bulge does when the order is reversed
 */
public record Focused(
        RgbImage sharp, HeightMap relief, double outOfRangeShare, double growth, double shiftPixels, boolean hollow) {}
