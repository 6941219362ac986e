package vantage.rules.alignment;

/** Another pose for the same scan, measured as a {@link Candidate} is. */
public record Rival(double overlap, double misfit, double conflict, double grip, Agreement marks) {}
