package vantage.engine.retrieve.sets;

import java.util.function.IntToDoubleFunction;

/** How often each word of a vocabulary occurs in a shape, wherever that is. A bag sums to 1, unless it is empty. */
public final class BagOfWords {
    private BagOfWords() {}

    /** Each descriptor counts once, for its nearest word (Sivic and Zisserman, 2003). */
    public static float[] hard(Vocabulary vocabulary, float[][] descriptors) {
        float[] bag = new float[vocabulary.size()];
        for (int word : vocabulary.nearest(descriptors)) {
            bag[word]++;
        }
        return Rows.toUnitSum(bag);
    }

    /**
     * Each descriptor is shared among the words near it (Bronstein, Bronstein, Guibas and Ovsjanikov, 2011).
     *
     * @param weight of each descriptor by its number, such as the area that its point stands for
     */
    public static float[] soft(Vocabulary vocabulary, float[][] descriptors, IntToDoubleFunction weight) {
        float[] bag = new float[vocabulary.size()];
        for (int point = 0; point < descriptors.length; point++) {
            Rows.add(bag, vocabulary.shares(descriptors[point]), (float) weight.applyAsDouble(point));
        }
        return Rows.toUnitSum(bag);
    }
}
