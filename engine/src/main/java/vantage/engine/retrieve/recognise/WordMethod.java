package vantage.engine.retrieve.recognise;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.sets.Bags;
import vantage.engine.retrieve.sets.Vocabulary;
import vantage.engine.work.Workers;

/** Compares sets by their bags of words, in a vocabulary that it learns from the collection. */
final class WordMethod extends SetMethod {
    private static final int EXAMPLES_PER_WORD = 50;

    private final int words;

    WordMethod(String name, Set<Kind> kinds, Recipe recipe, int words, boolean spatial) {
        super(name, kinds, recipe, (ByteBuffer lesson) -> new Bags(Vocabulary.read(lesson), spatial));
        this.words = words;
    }

    @Override
    public int teachers() {
        return TEACHERS;
    }

    @Override
    public byte[] learn(List<ByteBuffer> descriptions, Workers workers) {
        float[][] all = workers.map(descriptions.size(), k -> descriptors(descriptions.get(k))).stream()
                .flatMap(List::stream)
                .toArray(float[][]::new);
        float[][] examples = IntStream.of(PointCloud.spread(all.length, EXAMPLES_PER_WORD * words))
                .mapToObj(k -> all[k])
                .toArray(float[][]::new);
        return Vocabulary.learn(examples, words).toBytes();
    }

    private List<float[]> descriptors(ByteBuffer description) {
        return Pieces.read(description).stream()
                .flatMap(piece -> Arrays.stream(recipe.features(piece).descriptors()))
                .toList();
    }
}
