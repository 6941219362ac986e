package vantage.app.speed;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Prints the times of the {@link Kernels} beside Open3D's. Takes the folder of the bunny, and then a command whose last
 * line is a JSON object of Open3D's milliseconds, each key beginning with the name of a kernel.
 */
public final class KernelBenchmark {
    private KernelBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException, RunnerException {
        List<String> peerSaid = run(List.of(arguments).subList(1, arguments.length));
        Map<String, Double> ours = new HashMap<>();
        var options = new OptionsBuilder()
                .include(Kernels.class.getName())
                .param("folder", arguments[0])
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (RunResult result : new Runner(options.build()).run()) {
            ours.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getStatistics().getPercentile(50));
        }

        System.out.printf("%-58s %10s %10s %7s%n", "Median", "Vantage", "Open3D", "Faster");
        JsonNode theirs = JsonMapper.shared().readTree(peerSaid.get(peerSaid.size() - 1));
        theirs.forEachEntry((task, time) -> {
            double own = ours.get(task.split(" ", 2)[0]);
            System.out.printf(
                    Locale.ROOT, "%-58s %7.1f ms %7.1f ms %6.1fx%n", task, own, time.asDouble(), time.asDouble() / own);
        });
        var kernels = new Kernels();
        kernels.folder = arguments[0];
        kernels.load();
        System.out.println("Vantage: " + kernels.evidence());
        kernels.close();
        peerSaid.subList(0, peerSaid.size() - 1).forEach(line -> System.out.println("Open3D: " + line));
    }

    private static List<String> run(List<String> command) throws IOException, InterruptedException {
        Process peer = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = peer.inputReader().lines().toList();
        if (peer.waitFor() != 0) {
            throw new IOException(command + " failed");
        }
        return lines;
    }
}
