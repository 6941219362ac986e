package vantage.engine.retrieve.sets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordsTest {
    private static final float[] LOW = {0, 0};
    private static final float[] HIGH = {4, 4};
    private static final Vocabulary TWO = Vocabulary.learn(new float[][] {LOW, HIGH, LOW}, 5);

    private final Random random = new Random(1);

    @Test
    void wordsSettleOnTheMiddlesOfClusters() {
        float[][] descriptors = IntStream.range(0, 300)
                .mapToObj(
                        k -> new float[] {10 * (k % 3) + (float) random.nextGaussian(), (float) random.nextGaussian()})
                .toArray(float[][]::new);

        Vocabulary learnt = Vocabulary.learn(descriptors, 3);

        assertThat(IntStream.range(0, 3)
                        .mapToDouble(word -> learnt.word(word)[0])
                        .sorted()
                        .toArray())
                .containsExactly(new double[] {0, 10, 20}, within(0.3));
        assertThat(BagOfWords.hard(learnt, descriptors)).containsOnly(new float[] {1 / 3f}, within(1e-6f));
        assertThat(Vocabulary.read(ByteBuffer.wrap(learnt.toBytes())).shares(new float[] {5, 0}))
                .isEqualTo(learnt.shares(new float[] {5, 0}));
    }

    @Test
    void thereAreNoMoreWordsThanDistinctDescriptors() {
        assertThat(TWO.size()).isEqualTo(2);
    }

    @Test
    void aDescriptorHalfwayBetweenTwoWordsIsSharedEqually() {
        assertThat(BagOfWords.soft(TWO, new float[][] {{2, 2}}, point -> 7)).containsExactly(0.5f, 0.5f);
        assertThat(BagOfWords.hard(TWO, new float[0][])).containsExactly(0, 0);
    }

    @Test
    void onlyTheSpatialBagTellsTheSameWordsInAnotherOrder() {
        SpatialBag.Kernel inARow = (x, y) -> Math.abs(x - y) == 1 ? 1 : 0;
        var grouped = new Features(new float[][] {LOW, LOW, HIGH, HIGH}, inARow);
        var alternating = new Features(new float[][] {LOW, HIGH, LOW, HIGH}, inARow);
        var plain = new Bags(TWO, false);
        var spatial = new Bags(TWO, true);

        assertThat(plain.between(plain.summary(grouped), plain.summary(alternating)))
                .isZero();
        assertThat(spatial.between(spatial.summary(grouped), spatial.summary(alternating)))
                .isCloseTo(4 / 3.0, within(1e-6));
    }

    @Test
    void aKernelGivenByItsFactorsGivesTheSameBag() {
        float[][] descriptors = rows(30, 2);
        float[][] factors = rows(3, 30);
        Vocabulary learnt = Vocabulary.learn(descriptors, 4);
        SpatialBag.Kernel kernel = (x, y) -> IntStream.range(0, 3)
                .mapToDouble(l -> factors[l][x] * factors[l][y])
                .sum();

        assertThat(SpatialBag.ofFactors(learnt, descriptors, factors))
                .containsExactly(SpatialBag.of(learnt, descriptors, kernel), within(1e-5f));
    }

    private float[][] rows(int count, int length) {
        float[][] rows = new float[count][length];
        for (float[] row : rows) {
            IntStream.range(0, length).forEach(at -> row[at] = random.nextFloat());
        }
        return rows;
    }
}
