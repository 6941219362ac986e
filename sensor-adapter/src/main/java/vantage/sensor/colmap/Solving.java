package vantage.sensor.colmap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.colmap.Pairs.Pair;
import vantage.sensor.photo.Exif;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.photo.Solution;

/** Has COLMAP check the matches and solve the cameras, on one thread so that it repeats itself. Every word of every command is written here. */
public final class Solving {
    /** So many photographs through one lens can fix a second term of distortion. */
    private static final int ENOUGH_FOR_TWO_TERMS = 8;

    /** What the mapper says when no pair of photographs can start a model. */
    private static final String NO_MODEL = "failed to create sparse model";

    private final Colmap colmap;
    private final Workspace workspace;
    private final int count;
    private final Workers workers;

    /**
     * What COLMAP found.
     *
     * @param software such as "COLMAP 3.8"
     * @param models each group of photographs that hangs together, in a frame of its own, largest first; perhaps none
     */
    public record Result(String software, List<Solution> models) {}

    private Solving(Colmap colmap, Workspace workspace, Workers workers) {
        this.colmap = colmap;
        this.workspace = workspace;
        count = workspace.copies.size();
        this.workers = workers;
    }

    /**
     * Solves as many of the photographs as it can.
     *
     * @param photographs in the order in which they were taken
     * @param scratch a folder in which nothing is left behind
     * @param progress may throw to stop the work
     * @throws ColmapException if COLMAP breaks down
     */
    public static Result solve(
            Colmap colmap, List<PhotoFile> photographs, Path scratch, Workers workers, Progress progress)
            throws IOException {
        Path folder = Files.createTempDirectory(scratch, "colmap");
        try {
            var solving =
                    new Solving(colmap, new Workspace(folder, photographs, workers, progress.part(0, 0.2)), workers);
            solving.importFeatures(progress.part(0.2, 0.25));
            return new Result(colmap.version(folder), solving.models(progress.part(0.25, 1)));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    /** Photographs that are left over get a second chance, against those that they were not yet tried with. */
    private List<Solution> models(Progress progress) throws IOException {
        Set<Pair> tried = Pairs.likeliest(
                count, (one, other) -> workspace.landmarks.get(one).likeness(workspace.landmarks.get(other)), workers);
        List<Solution> first = matchAndMap("first", tried, progress.part(0, 0.85));
        Set<Integer> strays = IntStream.range(0, count)
                .filter(number -> first.isEmpty()
                        || !first.get(0)
                                .cameras()
                                .containsKey(workspace.originals.get(number).name()))
                .boxed()
                .collect(Collectors.toSet());
        Set<Pair> more = Pairs.forStrays(count, strays, tried);
        List<Solution> second = more.isEmpty() ? first : matchAndMap("second", more, progress.part(0.85, 1));
        return largest(second) > largest(first) ? second : first;
    }

    /** Photographs of one size, from one camera at one focal length, share a lens. */
    private void importFeatures(Progress progress) throws IOException {
        Map<List<Object>, List<Integer>> byLens = new LinkedHashMap<>();
        for (int number = 0; number < count; number++) {
            PhotoFile file = workspace.originals.get(number);
            Exif exif = file.exif();
            List<Object> lens = List.of(
                    file.width(),
                    file.height(),
                    exif.quarterTurns(),
                    exif.make(),
                    exif.model(),
                    exif.lens(),
                    exif.focalMm());
            byLens.computeIfAbsent(lens, any -> new ArrayList<>()).add(number);
        }
        double done = 0;
        for (List<Integer> alike : byLens.values()) {
            importFeatures(alike, progress.part(done / count, (done + alike.size()) / count));
            done += alike.size();
        }
    }

    private void importFeatures(List<Integer> alike, Progress progress) throws IOException {
        PhotoFile original = workspace.originals.get(alike.get(0));
        PhotoFile copy = workspace.copies.get(alike.get(0));
        boolean twoTerms = alike.size() >= ENOUGH_FOR_TWO_TERMS;
        List<String> command = new ArrayList<>(List.of(
                "feature_importer",
                "--import_path=.",
                "--image_path=" + Workspace.PICTURES,
                "--image_list_path="
                        + workspace.list("alike.txt", alike.stream().map(this::nameOf)),
                "--ImageReader.single_camera=1",
                "--ImageReader.camera_model=" + (twoTerms ? "RADIAL" : "SIMPLE_RADIAL")));
        original.focalPixels()
                .ifPresent(focal -> command.add("--ImageReader.camera_params=" + focal * copy.width() / original.width()
                        + "," + copy.width() / 2.0 + "," + copy.height() / 2.0 + (twoTerms ? ",0,0" : ",0")));
        run(command, "Processing file", alike.size(), progress);
    }

    private List<Solution> matchAndMap(String name, Collection<Pair> pairs, Progress progress) throws IOException {
        String list = workspace.matches(List.copyOf(pairs), workers, progress.part(0, 0.5));
        run(
                List.of(
                        "matches_importer",
                        "--match_list_path=" + list,
                        "--match_type=raw",
                        "--SiftMatching.use_gpu=0"),
                ".jpg - ",
                pairs.size(),
                progress.part(0.5, 0.65));
        Files.createDirectory(workspace.folder.resolve(name));
        try {
            run(mapper(name), "Registering image", count, progress.part(0.65, 1));
        } catch (ColmapException e) {
            if (!String.valueOf(e.getMessage()).contains(NO_MODEL)) {
                throw e;
            }
        }
        return workspace.modelsIn(name);
    }

    /** The whole model is adjusted less often than COLMAP would, which matters only to the time. */
    private List<String> mapper(String output) {
        return List.of(
                "mapper",
                "--image_path=" + Workspace.PICTURES,
                "--output_path=" + output,
                "--Mapper.num_threads=1",
                "--Mapper.min_model_size=" + Math.min(3, count),
                "--Mapper.tri_ignore_two_view_tracks=" + (count > 3 ? 1 : 0),
                "--Mapper.ba_global_images_ratio=1.3",
                "--Mapper.ba_global_points_ratio=1.3",
                "--Mapper.ba_global_function_tolerance=1e-6");
    }

    /** Progress is the number of lines with the {@code sign} in them, out of those {@code expected}. */
    private void run(List<String> command, String sign, int expected, Progress progress) {
        List<String> whole = new ArrayList<>(command);
        whole.addAll(List.of("--database_path=features.db", "--random_seed=0"));
        var seen = new AtomicInteger();
        colmap.run(
                workspace.folder,
                whole,
                line -> seen.addAndGet(line.contains(sign) ? 1 : 0),
                () -> progress.reached(Math.min(1, (double) seen.get() / expected)));
    }

    private String nameOf(int number) {
        return workspace.copies.get(number).name();
    }

    private static int largest(List<Solution> models) {
        return models.isEmpty() ? 0 : models.get(0).cameras().size();
    }
}
