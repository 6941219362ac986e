package vantage.rules.capture;

/**
 * The latest view, which a person set by hand, and whose scan was refused.
 *
 * @param tries how many scans of it in a row have been refused
 */
public record Refusal(int stop, String label, int tries) {}
