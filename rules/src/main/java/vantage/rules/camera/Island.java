package vantage.rules.camera;

/**
 * Photographs that overlap one another, but none of the main group.
 *
 * @param shore the photograph of the main group that was taken nearest in time to them
 * @param landing the one of them that was taken nearest to that
 */
public record Island(int count, String shore, String landing) {}
