package vantage.engine.retrieve.recognise;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.sets.Comparison;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.work.Workers;

/**
 * Recognition by sets of local descriptors (Alexandre, 2012): keypoints, a descriptor at each, and a distance between the
 * sets. A whole model is compared with whole models, and a scan with the likeliest of each model's {@link Pieces}.
 *
 * <p>The pieces are the description, which all these methods share. An entry is the summary of each piece's set.
 */
public class SetMethod implements Method.Learning {
    private final String name;
    private final Set<Kind> kinds;
    final Recipe recipe;
    private final Function<ByteBuffer, Comparison> comparisonOfLesson;

    public SetMethod(String name, Set<Kind> kinds, Recipe recipe, Comparison comparison) {
        this(name, kinds, recipe, (ByteBuffer lesson) -> comparison);
    }

    SetMethod(String name, Set<Kind> kinds, Recipe recipe, Function<ByteBuffer, Comparison> comparisonOfLesson) {
        this.name = name;
        this.kinds = kinds;
        this.recipe = recipe;
        this.comparisonOfLesson = comparisonOfLesson;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String features() {
        return "pieces";
    }

    @Override
    public Set<Kind> kinds() {
        return kinds;
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return Pieces.toBytes(Pieces.of(model));
    }

    @Override
    public int teachers() {
        return 0;
    }

    @Override
    public byte[] learn(List<ByteBuffer> descriptions, Workers workers) {
        return new byte[0];
    }

    @Override
    public Function<ByteBuffer, byte[]> encoder(ByteBuffer lesson) {
        Comparison comparison = comparisonOfLesson.apply(lesson);
        return description -> {
            var entry = new ByteArrayOutputStream();
            Pieces.read(description)
                    .forEach(piece -> entry.writeBytes(Rows.toBytes(comparison.summary(recipe.features(piece)))));
            return entry.toByteArray();
        };
    }

    @Override
    public Index open(Entries entries) {
        if (entries.byName().isEmpty()) {
            return (query, top, workers) -> List.of();
        }
        Comparison comparison = comparisonOfLesson.apply(entries.lesson());
        return entries.measuredBy(SetMethod::summaries, (query, workers) -> {
            float[][] sought = comparison.summary(recipe.features(Pieces.of(query)));
            return model -> rivals(query.kind(), model).stream()
                    .mapToDouble(rival -> comparison.between(sought, rival))
                    .min()
                    .orElseThrow();
        });
    }

    static List<float[][]> summaries(ByteBuffer entry) {
        List<float[][]> summaries = new ArrayList<>();
        while (entry.hasRemaining()) {
            summaries.add(Rows.read(entry));
        }
        return summaries;
    }

    /** A scan may have been merged from all round, so the whole is among its rivals too. */
    static List<float[][]> rivals(Kind kind, List<float[][]> model) {
        return kind == Kind.MODEL ? model.subList(0, 1) : model;
    }
}
