package vantage.rules.handling;

/**
 * The restrictions that are in force on one object.
 *
 * @param unread whether there is one in words that no conservator has read
 */
public record Restricted(
        boolean noLaser, boolean noTurningOver, boolean noHandling, boolean noMoving, boolean unread) {}
