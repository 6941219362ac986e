package vantage.app.evaluate;

import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.GaussianMutator;
import io.jenetics.Genotype;
import io.jenetics.MeanAlterer;
import io.jenetics.UniformCrossover;
import io.jenetics.engine.Engine;
import io.jenetics.engine.EvolutionResult;
import io.jenetics.util.RandomRegistry;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import vantage.app.library.ModelFiles;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.local.DiscAndRing;
import vantage.engine.retrieve.recognise.LocalMethods;
import vantage.engine.retrieve.recognise.Recipe;
import vantage.engine.retrieve.recognise.SetMethod;
import vantage.engine.retrieve.sets.SetDistance;
import vantage.engine.work.Workers;

/**
 * Evolves the five settings of {@link DiscAndRing} on the tuning part of a labelled collection. Its arguments are the
 * folder of models, the table of labels, and any classes of odds and ends. The same collection gives the same settings.
 */
public final class DiscAndRingTuner {
    private static final long SEED = 1;
    private static final int MODELS = 200;
    private static final int QUERIES = 50;
    private static final int POPULATION = 14;
    private static final int GENERATIONS = 10;
    private static final Set<Kind> KINDS = Set.of(Kind.COLOURED_SCAN);

    /** The bins for shape and for colour, the disc, the radius of the support, and the weight of shape. */
    private static final double[][] RANGES = {{3, 17}, {2, 9}, {0.2, 0.9}, {0.6, 2.4}, {0, 1}};

    private DiscAndRingTuner() {}

    public static void main(String[] arguments) {
        List<Path> files = ModelFiles.under(List.of(Path.of(arguments[0]))).files();
        Set<String> mixed = Set.copyOf(List.of(arguments).subList(2, arguments.length));
        var terms = new Split.Terms(SEED, Split.Part.TUNING, mixed, MODELS, QUERIES);
        try (Workers workers = Workers.onEveryCore()) {
            var trial = new Trial(Split.of(Labels.of(files, Path.of(arguments[1])), terms), SEED, workers);
            System.out.println("The fittest is " + evolve(recipe -> fitness(trial, recipe)));
        }
    }

    /** Jenetics draws from one seeded generator on this thread, so a run can be repeated. */
    static Recipe evolve(ToDoubleFunction<Recipe> fitness) {
        Map<Recipe, Double> known = new HashMap<>();
        Genotype<DoubleGene> best = RandomRegistry.with(
                new Random(SEED),
                random -> Engine.builder(
                                (Genotype<DoubleGene> genes) ->
                                        known.computeIfAbsent(recipeOf(genes), fitness::applyAsDouble),
                                DoubleChromosome.of(0, 1, RANGES.length))
                        .populationSize(POPULATION)
                        .alterers(new UniformCrossover<>(0.3, 0.5), new MeanAlterer<>(0.2), new GaussianMutator<>(0.2))
                        .executor(Runnable::run)
                        .build()
                        .stream()
                        .limit(GENERATIONS)
                        .collect(EvolutionResult.toBestGenotype()));
        return recipeOf(best);
    }

    private static Recipe recipeOf(Genotype<DoubleGene> genes) {
        var descriptor =
                new DiscAndRing((int) setting(genes, 0), (int) setting(genes, 1), setting(genes, 2), setting(genes, 4));
        return new Recipe(LocalMethods.VOXELS, descriptor, setting(genes, 3));
    }

    /** In hundredths, so that what is printed is what was measured. */
    private static double setting(Genotype<DoubleGene> genes, int number) {
        double[] range = RANGES[number];
        return Math.floor(100
                        * (range[0]
                                + (range[1] - range[0])
                                        * genes.chromosome().get(number).doubleValue()))
                / 100;
    }

    /** The paper measures two things: finding the class, and finding the very object. */
    private static double fitness(Trial trial, Recipe recipe) {
        Result result = trial.run(new SetMethod("candidate", KINDS, recipe, SetDistance.D6), KINDS)
                .get(0);
        System.out.printf("%.3f + %.3f  %s%n", result.classes().meanAveragePrecision(), result.sameObject(), recipe);
        return result.classes().meanAveragePrecision() + result.sameObject();
    }
}
