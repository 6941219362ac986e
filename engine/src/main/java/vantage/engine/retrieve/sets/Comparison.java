package vantage.engine.retrieve.sets;

/** A distance between sets of descriptors. Each set is summarised once, and only summaries are stored and compared. */
public interface Comparison {
    float[][] summary(Features set);

    /** 0 or more, and the same either way round. */
    double between(float[][] a, float[][] b);
}
