package vantage.app.cli.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;
import vantage.app.BadInputException;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.Subcommand;
import vantage.app.evaluate.Labelled;
import vantage.app.evaluate.Labels;
import vantage.app.evaluate.RecallPlot;
import vantage.app.evaluate.Result;
import vantage.app.evaluate.Scores;
import vantage.app.evaluate.Split;
import vantage.app.evaluate.Trial;
import vantage.app.files.Durable;
import vantage.app.files.Json;
import vantage.app.library.ModelFiles;
import vantage.app.report.Wording;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.registry.Methods;
import vantage.engine.work.Workers;

@Command(name = "evaluate", description = "Scores search methods on labelled models. Your library is not touched.")
final class LibraryEvaluateCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A mesh, or a folder of them.")
    private List<Path> paths = List.of();

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            description = "A table with the columns file and class, or a Princeton .cla file (default: folder names).")
    private @Nullable Path labels;

    @Option(names = "--method", split = ",", paramLabel = "NAME", description = "Methods to score, or all.")
    private List<String> names = List.of(Methods.standard().name());

    @Option(names = "--kind", split = ",", paramLabel = "KIND", description = "Kinds of query (default: all).")
    private List<String> kindWords = List.of();

    @Option(names = "--mixed", paramLabel = "CLASS", description = "A class of odds and ends: searched, never sought.")
    private Set<String> mixed = Set.of();

    @Option(
            names = "--part",
            paramLabel = "PART",
            description = "Where queries come from: tuning or reporting (default).")
    private Split.Part part = Split.Part.REPORTING;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the parts and the queries (default: 1).")
    private long seed = 1;

    @Option(names = "--models", paramLabel = "N", description = "Use no more models than this.")
    private int mostModels = Integer.MAX_VALUE;

    @Option(names = "--queries", paramLabel = "N", description = "Hold out no more models than this (default: 100).")
    private int mostQueries = 100;

    @Option(names = "--plot", paramLabel = "FILE", description = "Draw precision against recall in this SVG file.")
    private @Nullable Path plot;

    LibraryEvaluateCommand(Console console) {
        super(console);
    }

    @Override
    protected int run() throws IOException {
        Set<Kind> kinds = kindWords.isEmpty()
                ? EnumSet.allOf(Kind.class)
                : EnumSet.copyOf(kindWords.stream().map(MethodOption::kind).toList());
        List<Method> methods = methods(kinds);
        if (plot != null
                && (Files.isDirectory(plot)
                        || !Files.isDirectory(plot.toAbsolutePath().resolveSibling(".")))) {
            throw new BadInputException(
                    "--plot needs the name of a file in a folder that exists, but is " + plot + ".");
        }
        Split split = split();
        List<Result> results = new ArrayList<>();
        try (Workers workers = Workers.onEveryCore()) {
            var trial = new Trial(split, seed, workers);
            for (Method method : methods) {
                console.say("Scoring " + method.name());
                results.addAll(trial.run(method, kinds));
            }
            results.addAll(results.stream()
                    .map(Result::kind)
                    .distinct()
                    .map(trial::chance)
                    .toList());
        }
        results.sort(Comparator.comparing(Result::kind)
                .thenComparingDouble(result -> -result.classes().meanAveragePrecision()));
        answer(split, results);
        if (plot != null) {
            Durable.replace(plot, out -> out.write(RecallPlot.of(results).getBytes(StandardCharsets.UTF_8)));
        }
        return ExitStatus.DONE;
    }

    private List<Method> methods(Set<Kind> kinds) {
        Stream<Method> named = names.contains("all")
                ? Methods.all().stream()
                : names.stream().distinct().map(MethodOption::named);
        List<Method> methods = named.filter(method -> method.kinds().stream().anyMatch(kinds::contains))
                .sorted(Comparator.comparing(Method::features))
                .toList();
        if (methods.isEmpty()) {
            throw new BadInputException("No method given answers that kind of query. See: vantage library methods");
        }
        return methods;
    }

    private Split split() {
        if (mostModels < 2 || mostQueries < 1) {
            throw new BadInputException("--models must be 2 or more, and --queries 1 or more.");
        }
        List<Path> files = ModelFiles.under(paths).files().stream()
                .filter(file -> labels == null
                        || !file.toAbsolutePath()
                                .normalize()
                                .equals(labels.toAbsolutePath().normalize()))
                .toList();
        List<Labelled> models = Labels.of(files, labels);
        if (models.size() < files.size()) {
            console.say("Left out " + Wording.count(files.size() - models.size(), "file") + " with no label.");
        }
        for (String label : mixed) {
            if (models.stream().noneMatch(model -> model.label().equalsIgnoreCase(label))) {
                throw new BadInputException("--mixed names the class " + label + ", which no model is in.");
            }
        }
        return Split.of(models, new Split.Terms(seed, part, mixed, mostModels, mostQueries));
    }

    private void answer(Split split, List<Result> results) {
        if (json) {
            Json.writeObject(console.answers(), out -> {
                out.writeNumberProperty("library", split.library().size())
                        .writeNumberProperty("strangers", split.strangers().size())
                        .writeNumberProperty("known", split.known().size())
                        .writeArrayPropertyStart("results");
                results.forEach(result -> write(result, out));
                out.writeEndArray();
            });
            return;
        }
        console.answer("A library of " + Wording.count(split.library().size(), "model")
                + ", searched for the classes of " + split.strangers().size() + " others and for "
                + split.known().size() + " of its own.");
        console.answer(
                "query         method                    NN    FT    ST   mAP   DCG  same  s/query  s/model  kB/model");
        results.forEach(result -> console.answer(line(result)));
    }

    private static String line(Result result) {
        Scores scores = result.classes();
        return String.format(
                Locale.ROOT,
                "%-13s %-22s %5.2f %5.2f %5.2f %5.2f %5.2f %5.2f %8.3f %8.3f %9.1f",
                result.kind().word(),
                result.method(),
                scores.nearestNeighbour(),
                scores.firstTier(),
                scores.secondTier(),
                scores.meanAveragePrecision(),
                scores.dcg(),
                result.sameObject(),
                result.secondsPerQuery(),
                result.indexSecondsPerModel(),
                result.indexBytesPerModel() / 1e3);
    }

    private static void write(Result result, JsonGenerator out) {
        Scores scores = result.classes();
        out.writeStartObject()
                .writeStringProperty("method", result.method())
                .writeStringProperty("kind", result.kind().word())
                .writeNumberProperty("nearestNeighbour", scores.nearestNeighbour())
                .writeNumberProperty("firstTier", scores.firstTier())
                .writeNumberProperty("secondTier", scores.secondTier())
                .writeNumberProperty("meanAveragePrecision", scores.meanAveragePrecision())
                .writeNumberProperty("dcg", scores.dcg())
                .writeNumberProperty("sameObject", result.sameObject())
                .writeNumberProperty("secondsPerQuery", result.secondsPerQuery())
                .writeNumberProperty("indexSecondsPerModel", result.indexSecondsPerModel())
                .writeNumberProperty("indexBytesPerModel", result.indexBytesPerModel())
                .writeArrayPropertyStart("precisions");
        scores.precisions().forEach(out::writeNumber);
        out.writeEndArray().writeEndObject();
    }
}
