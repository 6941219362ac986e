package vantage.app.geometry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.image.RgbImage;
import vantage.engine.mesh.Mesh;
import vantage.engine.paint.ColourCorrection;
import vantage.engine.paint.Painter;
import vantage.engine.paint.Painting;
import vantage.engine.photo.Photograph;
import vantage.engine.texture.Canvas;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.texture.Texturer;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.photo.CameraFiles;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;

/**
 * Leaves each photograph out in turn, paints the model from the rest, and measures how well that predicts it. The same
 * is done for the single best view, as it is and with our exposures, on the same atlas and over the same pixels.
 *
 * <p>Takes a folder with {@code mesh.ply}, photographs and their cameras.
 */
final class PaintingBenchmark {
    private static final int TEXTURE_SIZE = 2048;

    private PaintingBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        Mesh mesh = ScanFiles.read(folder.resolve("mesh.ply")).mesh();
        List<Photograph> photographs = photographsIn(folder);
        List<List<Likeness>> rows = new ArrayList<>();
        System.out.println("PSNR in dB, SSIM and detail of: ours | best view | best view with exposure evened");
        try (var workers = Workers.onEveryCore()) {
            Canvas canvas = Texturer.canvas(mesh, mesh, List.of(), TEXTURE_SIZE, 0, workers, Progress.UNHEARD);
            for (Photograph hidden : photographs) {
                List<Photograph> rest = photographs.stream()
                        .filter(other -> !other.equals(hidden))
                        .toList();
                rows.add(predict(hidden, rest, mesh, canvas, workers));
                print(hidden.name(), rows.get(rows.size() - 1));
            }
        }
        print(
                "mean",
                IntStream.range(0, rows.get(0).size())
                        .mapToObj(method -> Likeness.mean(
                                rows.stream().map(row -> row.get(method)).toList()))
                        .toList());
    }

    static List<Photograph> photographsIn(Path folder) throws IOException {
        List<Source> files;
        try (Stream<Path> all = Files.walk(folder)) {
            files = all.sorted()
                    .map(file -> Source.of(file, folder.relativize(file).toString()))
                    .toList();
        }
        List<PhotoFile> pictures = files.stream()
                .filter(file -> PhotoFile.isPhotograph(file.name()))
                .map(PhotoFile::of)
                .toList();
        List<Source> cameras = files.stream()
                .filter(file -> CameraFiles.isCameraFile(file.name()))
                .toList();
        return CameraFiles.read(cameras, pictures).photographs(pictures);
    }

    static List<Likeness> predict(Photograph hidden, List<Photograph> rest, Mesh mesh, Canvas canvas, Workers workers) {
        Painting painting = Painter.paint(
                mesh, mesh, rest, List.of(), ColourCorrection.NONE, TEXTURE_SIZE, workers, Progress.UNHEARD);
        TexturedMesh model = painting.texturing().model();
        var best = new BestView(canvas, mesh, rest, workers);
        double[] stops = painting.uses().stream()
                .mapToDouble(Painting.Use::exposureStops)
                .toArray();
        Photograph.Loaded truth = hidden.load(Integer.MAX_VALUE);
        var view = new Reprojection(model, truth.camera(), workers);
        RgbImage mask = view.picture(best.seen());
        return Stream.of(model.colour(), best.colour(new double[stops.length]), best.colour(stops))
                .map(texture -> Likeness.of(view.picture(texture), truth.image(), mask))
                .toList();
    }

    static void print(String name, List<Likeness> row) {
        var line = new StringBuilder(String.format(Locale.ROOT, "%-24s", name));
        row.forEach(one -> line.append(
                String.format(Locale.ROOT, " | %5.2f %5.3f %4.2f", one.decibels(), one.structure(), one.detail())));
        System.out.println(line);
    }
}
