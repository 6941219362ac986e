package vantage.rules.frames;

/**
 * How a frame fits in the best place that was found for it.
 *
 * @param stated whether the place is the one that came with the frame, or the frame began the model
 * @param conflict the share of frame and model that the other saw through
 */
public record Sighting(boolean stated, double overlap, double conflict) {}
