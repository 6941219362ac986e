package vantage.app.load;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;

/**
 * Times the pages of a service that holds 20,000 approved objects in a heap of 2 GiB, while 20 people browse it and models
 * are computed without a break. It exits with 1 if the 95th percentile of all pages is not under 200 ms. From the
 * project's root:
 *
 * <pre>
 * mvn -q -Dquick -DskipTests package dependency:build-classpath -Dmdep.outputFile=target/test.classpath
 * java -cp "src/target/test-classes:src/target/classes:$(cat src/target/test.classpath)" \
 *     vantage.app.load.ServiceBenchmark FOLDER [SECONDS [OBJECTS]]
 * </pre>
 *
 * <p>FOLDER is filled if it is missing, and used again otherwise. The people run on the same computer, and fetch the HTML
 * of each page but not its pictures, models or scripts.
 */
final class ServiceBenchmark {
    private static final double TARGET_MS = 200;
    private static final int WARM_UP_ROUNDS = 5;
    private static final int COSTED_VISITS = 20;

    private final Process service;
    private final List<Visitor> people;
    private final Scanning scanning;
    private final Tour tour;

    private ServiceBenchmark(Process service) throws IOException {
        this.service = service;
        String address = addressOf(service);
        people = IntStream.range(0, Stock.PEOPLE)
                .mapToObj(person -> new Visitor(address).signIn(Stock.signInOf(person), RunningService.PASSWORD))
                .toList();
        scanning = new Scanning(people.get(0));
        System.out.println("Making a first model, and warming up.");
        tour = new Tour(people.get(0), scanning.makeOne());
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Path.of(arguments[0]);
        Duration length = Duration.ofSeconds(arguments.length > 1 ? Long.parseLong(arguments[1]) : 120);
        if (Files.notExists(folder)) {
            Stock.fill(folder, arguments.length > 2 ? Integer.parseInt(arguments[2]) : 20_000);
        }
        Process service = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx2g",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "vantage.app.cli.Vantage",
                        "serve",
                        "--port",
                        "0",
                        "--data",
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        boolean met;
        try {
            met = new ServiceBenchmark(service).run(length);
        } finally {
            service.destroy();
            service.waitFor();
        }
        System.exit(met ? 0 : 1);
    }

    private boolean run(Duration length) {
        var random = new SplittableRandom(0);
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            tour.pages().forEach(page -> tour.visit(page, people.get(0), random));
        }
        System.out.printf("Browsing for %d s.%n", length.toSeconds());
        Map<String, List<Double>> times = new ConcurrentHashMap<>();
        double computing = browse(length, times);
        scanning.awaitRest();

        System.out.printf("%n%-42s %7s %10s %10s %10s%n", "Page", "Visits", "Median ms", "95% ms", "CPU ms");
        for (String page : tour.pages()) {
            System.out.printf(
                    Locale.ROOT, "%s %10.1f%n", line(page, times.getOrDefault(page, List.of())), costOf(page));
        }
        List<Double> all = times.values().stream().flatMap(List::stream).toList();
        System.out.println(line("All pages", all));
        System.out.printf(
                Locale.ROOT,
                "%n%,d objects, %d people, %d cores. A model was being computed for %.0f%% of the time.%n"
                        + "CPU is the whole service's for one visit, taken afterwards with nothing else to do.%n",
                tour.objects(),
                people.size(),
                Runtime.getRuntime().availableProcessors(),
                100 * computing);
        return percentile(all, 0.95) < TARGET_MS;
    }

    /** Returns the share of the time in which a model was being computed. */
    private double browse(Duration length, Map<String, List<Double>> times) {
        scanning.topUp();
        Instant end = Instant.now().plus(length);
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<CompletableFuture<Void>> browsing = IntStream.range(0, people.size())
                    .mapToObj(person -> CompletableFuture.runAsync(
                            () -> tour.wander(people.get(person), new SplittableRandom(person), end, times), threads))
                    .toList();
            double computing = scanning.keepBusyUntil(end);
            browsing.forEach(CompletableFuture::join);
            return computing;
        } finally {
            threads.shutdown();
        }
    }

    private double costOf(String page) {
        var random = new SplittableRandom(1);
        Duration before = service.info().totalCpuDuration().orElseThrow();
        for (int visit = 0; visit < COSTED_VISITS; visit++) {
            tour.visit(page, people.get(0), random);
        }
        return service.info().totalCpuDuration().orElseThrow().minus(before).toMillis() / (double) COSTED_VISITS;
    }

    private static String line(String page, List<Double> times) {
        return String.format(
                Locale.ROOT,
                "%-42s %7d %10.0f %10.0f",
                page,
                times.size(),
                percentile(times, 0.5),
                percentile(times, 0.95));
    }

    /** By nearest rank. */
    private static double percentile(List<Double> times, double share) {
        return times.stream()
                .sorted()
                .skip(Math.max(0, (long) Math.ceil(share * times.size()) - 1))
                .findFirst()
                .orElse(Double.NaN);
    }

    private static String addressOf(Process service) throws IOException {
        String greeting =
                new BufferedReader(new InputStreamReader(service.getInputStream(), StandardCharsets.UTF_8)).readLine();
        return Pattern.compile("http\\S+")
                .matcher(String.valueOf(greeting))
                .results()
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("the service did not start"))
                .group();
    }
}
