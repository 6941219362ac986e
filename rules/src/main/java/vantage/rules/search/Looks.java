package vantage.rules.search;

/**
 * How much a surface looks like a piece of a wall.
 *
 * @param flatness from a third, for a ball, to 1, for a plate
 * @param lopsidedness from 0, if it is its own mirror image, as a vessel is from most sides
 * @param raggedness its outline over the root of its area: about 3.2 for a disc, and more for several patches
 * @param wholeFit the best score that it reached when it was taken for a whole object
 */
public record Looks(double flatness, double lopsidedness, double raggedness, double wholeFit) {}
