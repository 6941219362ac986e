package vantage.rules.photo;

/** The limits on each kind of {@link Evidence}, beyond which a person should look. */
public record PhotoPolicy(
        double mostStill,
        double leastStill,
        double mostErrorPixels,
        double mostUncertainty,
        double mostResidual,
        double mostMisfitDegrees,
        double mostOutOfRange,
        double mostMiss,
        double mostDeltaE,
        double mostUnseen,
        double leastAgreement) {
    public static final PhotoPolicy STANDARD = new PhotoPolicy(0.85, 0.1, 1.5, 0.02, 0.12, 8, 0.1, 0.01, 6, 0.25, 0.5);
}
