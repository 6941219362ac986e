package vantage.engine.register;

/**
 * How well the marks on two surfaces coincide, along the motion that their shape resists least. Each measure runs from
 * 0, when there are no marks or they miss each other, to 1. Noise gives 0, since two scans do not share it.
 *
 * @param relief of bosses, chips and incisions
 * @param paint of edges in the colour
 */
public record Marks(double relief, double paint) {
    /** Also stands for marks that were not looked for, as they are not while the shape is enough. */
    public static final Marks NONE = new Marks(0, 0);

    double best() {
        return Math.max(relief, paint);
    }
}
