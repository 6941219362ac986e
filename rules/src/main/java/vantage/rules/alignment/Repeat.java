package vantage.rules.alignment;

/** How the same scan fits when the whole model is turned onto itself, measured as a {@link Candidate} is. */
public record Repeat(double misfit, double conflict, Agreement marks) {}
