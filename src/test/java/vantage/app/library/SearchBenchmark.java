package vantage.app.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Query;
import vantage.engine.retrieve.registry.Methods;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.search.SearchRules;
import vantage.sensor.simulate.Specimen;

/**
 * Times searches by one raw scan in a large library of generated pots, as a running service makes them: from cleaning the
 * points to the rules' verdict. The arguments are a folder, in which the library is kept for the next run, and its size.
 * Only the method for scans is indexed.
 */
final class SearchBenchmark {
    private static final int WARM_UPS = 20;
    private static final int QUERIES = 100;

    private SearchBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        var library = new Library(Path.of(arguments[0]));
        int count = arguments.length < 2 ? 20_000 : Integer.parseInt(arguments[1]);
        try (Workers workers = Workers.onEveryCore()) {
            long start = System.nanoTime();
            stock(library, count, workers);
            say("Stocked in %.0f s", since(start));
            start = System.nanoTime();
            Snapshot models = library.snapshot(Methods.standard(), workers);
            say("Opened %d models in %.1f s", models.catalogue().models().size(), since(start));
            search(models, count, workers);
        }
        Runtime runtime = Runtime.getRuntime();
        System.gc();
        say("Heap in use: %d of %d MiB", runtime.totalMemory() - runtime.freeMemory() >> 20, runtime.maxMemory() >> 20);
    }

    private static void stock(Library library, int count, Workers workers) throws IOException {
        Catalogue held = library.catalogue();
        List<Offer> offers = IntStream.range(0, count)
                .filter(seed -> held.find(nameOf(seed)).isEmpty())
                .mapToObj(seed -> new Offer(nameOf(seed), "", nameOf(seed), () -> Potter.pot(seed)))
                .toList();
        library.add(offers, List.of(Methods.standard()), false, workers, Progress.UNHEARD);
    }

    private static void search(Snapshot models, int count, Workers workers) {
        double[] seconds = new double[QUERIES];
        int first = 0;
        int amongTen = 0;
        for (int query = -WARM_UPS; query < QUERIES; query++) {
            int seed = Math.floorMod(query * 7919, count);
            PointCloud scan = new Specimen(Potter.pot(seed), seed).scan(workers);
            long start = System.nanoTime();
            List<Match> matches =
                    models.index().search(Query.readingsOf(scan, workers), SearchRules.NEIGHBOURS, workers);
            models.read(matches);
            if (query >= 0) {
                seconds[query] = since(start);
                int place = matches.stream().map(Match::name).toList().indexOf(nameOf(seed));
                first += place == 0 ? 1 : 0;
                amongTen += place >= 0 ? 1 : 0;
            }
        }
        Arrays.sort(seconds);
        say("A scan takes %.3f s at the median, and %.3f s at most", seconds[QUERIES / 2], seconds[QUERIES - 1]);
        say("Of %d scans, %d found their own pot first, and %d among ten", QUERIES, first, amongTen);
    }

    private static String nameOf(int seed) {
        return "pot " + seed;
    }

    private static double since(long start) {
        return (System.nanoTime() - start) / 1e9;
    }

    private static void say(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
