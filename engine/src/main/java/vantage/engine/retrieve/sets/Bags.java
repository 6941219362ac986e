package vantage.engine.retrieve.sets;

/** Compares sets by the city-block distance between their bags of words, which is at most 2. */
public record Bags(Vocabulary vocabulary, boolean spatial) implements Comparison {
    @Override
    public float[][] summary(Features set) {
        return new float[][] {
            spatial
                    ? SpatialBag.of(vocabulary, set.descriptors(), set.closeness())
                    : BagOfWords.soft(vocabulary, set.descriptors(), descriptor -> 1)
        };
    }

    @Override
    public double between(float[][] a, float[][] b) {
        return VectorDistance.L1.between(a[0], b[0]);
    }
}
