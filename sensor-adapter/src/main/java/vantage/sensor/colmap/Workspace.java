package vantage.sensor.colmap;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.photo.TiePoint;
import vantage.engine.survey.Landmarks;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.colmap.Pairs.Pair;
import vantage.sensor.photo.CameraFiles;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.photo.Solution;
import vantage.sensor.read.Source;
import vantage.sensor.write.JpegWriter;

/**
 * The folder that COLMAP works in. It sees only upright, reduced copies under numbers, so nothing of a user's names or
 * files reaches its command line or its decoders.
 *
 * <p>The features and their matches are ours. COLMAP's own differ from run to run even on one thread, and with them the
 * frame and the scale of the model, in which a person may have picked points.
 */
final class Workspace {
    static final String PICTURES = "pictures";
    private static final int LONGEST_SIDE = 1600;

    /** So many pictures are opened side by side. */
    private static final int BATCH = 2;

    /** The features of all the photographs are held at once, so each of a large set has fewer. */
    private static final int MOST_FEATURES_EACH = 3500;

    private static final int MOST_FEATURES = 2_000_000;

    /** A feature's size, angle and description, which COLMAP asks for and would use only to match. */
    private static final String UNUSED = " 1 0" + " 0".repeat(128);

    private static final int PAIRS_AT_ONCE = 64;

    final Path folder;
    final List<PhotoFile> originals;
    final List<PhotoFile> copies = new ArrayList<>();
    final List<Landmarks> landmarks = new ArrayList<>();

    Workspace(Path folder, List<PhotoFile> originals, Workers workers, Progress progress) throws IOException {
        this.folder = folder;
        this.originals = originals;
        Files.createDirectory(folder.resolve(PICTURES));
        int most = Math.min(MOST_FEATURES_EACH, MOST_FEATURES / originals.size());
        var found = new Landmarks[originals.size()];
        while (copies.size() < originals.size()) {
            int start = copies.size();
            copies.addAll(workers.map(Math.min(BATCH, originals.size() - start), k -> {
                RgbImage picture = originals.get(start + k).read(LONGEST_SIDE);
                found[start + k] = new Landmarks(picture, 1, most);
                return store(picture, found[start + k], String.format(Locale.ROOT, "%05d.jpg", start + k));
            }));
            progress.reached((double) copies.size() / originals.size());
        }
        landmarks.addAll(List.of(found));
    }

    /** Writes a list for COLMAP to read, and returns its name. */
    String list(String name, Stream<String> lines) throws IOException {
        Files.write(folder.resolve(name), lines.toList());
        return name;
    }

    /** Matches the features of each pair, writes the matches for COLMAP to read, and returns the file's name. */
    String matches(List<Pair> pairs, Workers workers, Progress progress) throws IOException {
        String name = "matches.txt";
        try (Writer out = Files.newBufferedWriter(folder.resolve(name))) {
            for (int done = 0; done < pairs.size(); done += PAIRS_AT_ONCE) {
                List<Pair> some = pairs.subList(done, Math.min(pairs.size(), done + PAIRS_AT_ONCE));
                out.write(String.join("", workers.map(some.size(), k -> matches(some.get(k)))));
                progress.reached((double) (done + some.size()) / pairs.size());
            }
        }
        return name;
    }

    /** The models in a folder, in terms of the originals, with the one that has most cameras first. */
    List<Solution> modelsIn(String name) throws IOException {
        List<Solution> models = new ArrayList<>();
        for (Path model : entries(folder.resolve(name))) {
            List<Source> files = entries(model).stream()
                    .map(file -> Source.of(file, String.valueOf(file.getFileName())))
                    .toList();
            models.add(forOriginals(CameraFiles.read(files, copies)));
        }
        models.sort(Comparator.comparingInt(model -> -model.cameras().size()));
        return models;
    }

    private String matches(Pair pair) {
        var text = new StringBuilder(copies.get(pair.first()).name() + " "
                + copies.get(pair.second()).name() + "\n");
        for (int[] match : landmarks.get(pair.first()).matches(landmarks.get(pair.second()), Integer.MAX_VALUE)) {
            text.append(match[0]).append(' ').append(match[1]).append('\n');
        }
        return text + "\n";
    }

    private Solution forOriginals(Solution ofCopies) {
        Map<String, Camera> cameras = new LinkedHashMap<>();
        Map<String, String> names = new HashMap<>();
        for (int number = 0; number < copies.size(); number++) {
            PhotoFile original = originals.get(number);
            names.put(copies.get(number).name(), original.name());
            Camera camera = ofCopies.cameras().get(copies.get(number).name());
            if (camera != null) {
                cameras.put(original.name(), camera.resized(original.width(), original.height()));
            }
        }
        List<TiePoint> ties = ofCopies.tiePoints().stream()
                .map(tie -> new TiePoint(
                        tie.position(),
                        tie.colour(),
                        tie.errorPixels(),
                        tie.seenIn().stream()
                                .map(copy -> Objects.requireNonNull(names.get(copy)))
                                .toList()))
                .toList();
        return new Solution(cameras, Map.of(), List.of(), ties);
    }

    /** With a focal length of 1, a landmark's ray counts pixels from the middle. COLMAP centres pixels on halves. */
    private PhotoFile store(RgbImage picture, Landmarks found, String name) {
        var corner = new Vec3(picture.width() + 1, picture.height() + 1, 0).times(0.5);
        Stream<String> features = IntStream.range(0, found.count())
                .mapToObj(landmark -> found.ray(landmark).plus(corner))
                .map(pixel -> (float) pixel.x() + " " + (float) pixel.y() + UNUSED);
        Path file = folder.resolve(PICTURES).resolve(name);
        try (OutputStream out = Files.newOutputStream(file)) {
            JpegWriter.write(picture, out);
            list(name + ".txt", Stream.concat(Stream.of(found.count() + " 128"), features));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return PhotoFile.of(Source.of(file, name));
    }

    private static List<Path> entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        }
    }
}
