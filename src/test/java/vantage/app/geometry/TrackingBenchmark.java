package vantage.app.geometry;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import vantage.app.files.Folders;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.track.DepthFrame;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.read.Frames;
import vantage.sensor.read.Source;

/**
 * Compares the product's tracking with a {@link ParticleFilter} on the same cutouts, by the error of each step from one
 * frame to the next. Arguments: folders of frames with depths in millimetres and true poses.
 */
public final class TrackingBenchmark {
    private static final double LOST_DEGREES = 10;

    private TrackingBenchmark() {}

    public static void main(String[] folders) throws IOException {
        try (Workers workers = Workers.onEveryCore()) {
            var film = new Film(Film::figure, Film.Setting.PLAIN_TABLE, Film.walk(40, 6, 90), 0);
            compare("generated", 40, film::frame, film::objectFromCamera, workers);
            for (String folder : folders) {
                var frames = new Frames(Folders.visibleEntries(Path.of(folder)).stream()
                        .map(file -> Source.of(file, Folders.nameOf(file)))
                        .toList());
                List<Frames.Frame> all = frames.all();
                compare(
                        folder,
                        all.size(),
                        k -> frames.read(all.get(k), 1),
                        k -> all.get(k).pose(),
                        workers);
            }
        }
    }

    private static void compare(
            String name, int count, IntFunction<DepthFrame> frames, IntFunction<Pose> truth, Workers workers) {
        var sequence = new Sequence(count, workers.map(count, frames)::get, 1, workers, Progress.UNHEARD);
        List<ScanPose> tracked = sequence.track(Map.of());
        int[] placed = IntStream.range(0, count)
                .filter(frame -> tracked.get(frame).modelFromScan() != null)
                .toArray();
        report(name + ", ICP", count, placed, k -> tracked.get(placed[k]).modelFromScan(), truth);

        int[] shown = IntStream.range(0, count).filter(sequence::shows).toArray();
        List<PointCloud> views = workers.map(shown.length, k -> sequence.objectIn(shown[k]));
        var filter = new ParticleFilter();
        List<Pose> chain = new ArrayList<>(List.of(Pose.IDENTITY));
        for (int k = 1; k < shown.length; k++) {
            chain.add(chain.get(k - 1)
                    .times(filter.follow(views.get(k - 1), views.get(k)).inverse()));
        }
        report(name + ", particle filter", count, shown, chain::get, truth);
    }

    private static void report(String name, int count, int[] frames, IntFunction<Pose> found, IntFunction<Pose> truth) {
        double[] degrees = IntStream.range(1, frames.length)
                .mapToDouble(k -> {
                    Pose step = found.apply(k - 1).inverse().times(found.apply(k));
                    Pose trueStep = truth.apply(frames[k - 1]).inverse().times(truth.apply(frames[k]));
                    return Math.toDegrees(step.inverse().times(trueStep).radians());
                })
                .toArray();
        System.out.printf(
                "%s: %d of %d frames placed, error of a step %.2f degrees (median) and %.2f (worst), %d losses of track%n",
                name,
                frames.length,
                count,
                Quantiles.median(degrees),
                Quantiles.of(degrees, 1),
                Arrays.stream(degrees).filter(error -> error > LOST_DEGREES).count());
    }
}
