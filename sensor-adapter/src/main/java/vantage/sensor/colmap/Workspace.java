package vantage.sensor.colmap;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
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
import java.util.stream.Stream;
import vantage.engine.image.RgbImage;
import vantage.engine.photo.Camera;
import vantage.engine.photo.TiePoint;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.photo.CameraFiles;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.photo.Solution;
import vantage.sensor.read.Source;
import vantage.sensor.write.JpegWriter;

/**
 * The folder that COLMAP works in. It sees only upright, reduced copies under numbers, so nothing of a user's names or
 * files reaches its command line or its decoders.
 */
final class Workspace {
    static final String PICTURES = "pictures";
    private static final int LONGEST_SIDE = 1600;

    /** So many pictures are opened side by side. */
    private static final int BATCH = 4;

    final Path folder;
    final List<PhotoFile> originals;
    final List<PhotoFile> copies = new ArrayList<>();
    final List<float[]> sketches = new ArrayList<>();

    Workspace(Path folder, List<PhotoFile> originals, Workers workers, Progress progress) throws IOException {
        this.folder = folder;
        this.originals = originals;
        Files.createDirectory(folder.resolve(PICTURES));
        float[][] drawn = new float[originals.size()][];
        while (copies.size() < originals.size()) {
            int start = copies.size();
            copies.addAll(workers.map(Math.min(BATCH, originals.size() - start), k -> {
                RgbImage picture = originals.get(start + k).read(LONGEST_SIDE);
                drawn[start + k] = Pairs.sketch(picture);
                return store(picture, String.format(Locale.ROOT, "%05d.jpg", start + k));
            }));
            progress.reached((double) copies.size() / originals.size());
        }
        sketches.addAll(List.of(drawn));
    }

    /** Writes a list for COLMAP to read, and returns its name. */
    String list(String name, Stream<String> lines) throws IOException {
        Files.write(folder.resolve(name), lines.toList());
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

    private PhotoFile store(RgbImage picture, String name) {
        Path file = folder.resolve(PICTURES).resolve(name);
        try (OutputStream out = Files.newOutputStream(file)) {
            JpegWriter.write(picture, out);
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
