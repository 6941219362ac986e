package vantage.rules.camera;

/**
 * What was measured of one photograph. The fields are those of {@link CheckPolicy}.
 *
 * @param blurFactor its blur over the usual one of the photographs
 * @param levelFactor its level over the usual one
 * @param alone whether there are others, and it overlaps none of them
 */
public record Shot(
        String name,
        Way way,
        double blur,
        double blurFactor,
        double highlights,
        double level,
        double levelFactor,
        double burnt,
        boolean alone) {}
