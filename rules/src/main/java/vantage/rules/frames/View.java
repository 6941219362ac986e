package vantage.rules.frames;

/**
 * The best placed frame that has not been chosen yet.
 *
 * @param chosen how many have
 * @param gain the share of well-seen surface that it would add
 */
public record View(int chosen, double gain) {}
