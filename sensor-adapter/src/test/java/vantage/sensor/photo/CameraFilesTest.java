package vantage.sensor.photo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Distortion;
import vantage.engine.photo.Lens;
import vantage.engine.photo.Photograph;
import vantage.engine.photo.Projector;
import vantage.engine.photo.TiePoint;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.Source;
import vantage.sensor.write.JpegWriter;

class CameraFilesTest {
    private static final Path KERMIT =
            Path.of(System.getProperty("vantage.root"), "../shared/data/photos/kermit-bundler");
    /** What the camera of {@link #colmap} shows at the middle of the white mark of {@link #marked}. */
    private static final Vec3 MARK = new Vec3(0.6, -0.3, 0);

    @TempDir
    Path folder;

    @ParameterizedTest(name = "EXIF orientation {0}")
    @CsvSource({"1, 70, 15", "3, 10, 45", "6, 45, 70", "8, 15, 10"})
    void aCameraFollowsItsPictureWhenThatIsTurnedAndResized(int orientation, int column, int row) throws IOException {
        save("a.jpg", marked(), orientation);
        colmap("PINHOLE 160 120 200 200 80 60", "a.jpg");

        Photograph.Loaded photograph = read().photographs(photographs()).get(0).load(80);

        Projector projector = photograph.camera().projector();
        projector.project(MARK);
        assertThat(new double[] {projector.column(), projector.row()})
                .containsExactly(new double[] {column, row}, within(1e-9));
        assertThat(Srgb.light(photograph.image().pixel(column, row), 1)).isGreaterThan(0.9f);
    }

    @Test
    void aCameraThatWasSolvedUprightIsNotTurnedAgain() throws IOException {
        save("a.jpg", marked(), 6);
        colmap("SIMPLE_PINHOLE 60 80 100 30 41", "a.jpg");

        assertThat(read().cameras().get("a.jpg").lens()).isEqualTo(new Lens(60, 80, 100, 100, 30, 41, Distortion.NONE));
    }

    @ParameterizedTest
    @CsvSource({
        "SIMPLE_RADIAL 80 60 90 40 30 0.1, 90, 0, 0, 0",
        "RADIAL 80 60 90 40 30 0.1 0.2, 90, 0.2, 0, 0",
        "OPENCV 80 60 90 91 40 30 0.1 0.2 0 0.4, 91, 0.2, 0.4, 0",
        "FULL_OPENCV 80 60 90 91 40 30 0.1 0.2 0 0.4 0 0 0 0.8, 91, 0.2, 0.4, 0.8"
    })
    void readsEachLensModel(String model, double fy, double k2, double p2, double k6) throws IOException {
        save("a.jpg", marked(), 1);
        colmap(model, "a.jpg");

        assertThat(read().cameras().get("a.jpg").lens())
                .isEqualTo(new Lens(80, 60, 90, fy, 40, 30, new Distortion(0.1, k2, 0, p2, 0, 0, 0, k6)));
    }

    @ParameterizedTest
    @CsvSource({
        "OPENCV_FISHEYE 80 60 90 90 40 30 0 0 0 0, 'cameras.txt, line 2: the lens model OPENCV_FISHEYE is not'",
        "PINHOLE 80 60 90 40 30, too few numbers",
        "SIMPLE_PINHOLE 80 60 90 90 40 30, too many numbers",
        "SIMPLE_PINHOLE 80 60 0 40 30, impossible",
        "SIMPLE_PINHOLE 80 60 nan 40 30, not finite"
    })
    void refusesALensThatItCannotFollow(String model, String message) throws IOException {
        colmap(model, "a.jpg");

        assertThatThrownBy(this::read).isInstanceOf(BadScanException.class).hasMessageContaining(message);
    }

    @Test
    void binaryFilesSayWhatTextFilesDo() throws IOException {
        save("a.jpg", marked(), 1);
        colmap("SIMPLE_RADIAL 80 60 90 40 30 0.1", "a.jpg");
        Files.writeString(folder.resolve("points3D.txt"), "9 1 2 3 255 128 0 0.5 1 0\n");
        Solution text = read();
        colmap("unread", "b.jpg");
        binary("cameras.bin", 1L, 7, 2, 80L, 60L, 90.0, 40.0, 30.0, 0.1);
        binary("images.bin", 1L, 1, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 2.0, 7, "a.jpg\0", 1L, 5.0, 6.0, 9L);
        binary("points3D.bin", 1L, 9L, 1.0, 2.0, 3.0, (byte) 255, (byte) 128, (byte) 0, 0.5, 1L, 1, 0);

        assertThat(read()).isEqualTo(text);
        assertThat(text.tiePoints()).containsExactly(new TiePoint(new Vec3(1, 2, 3), 0xFF8000, 0.5, List.of("a.jpg")));
        binary("images.bin", 1L, 1, 1.0);
        assertThatThrownBy(this::read).hasMessageContaining("images.bin, byte 20: the file ends too soon");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.3, 2, Math.PI})
    void camerasAreReadAsTheyWereWritten(double radians) throws IOException {
        save("a b.jpg", marked(), 8);
        var lens = new Lens(60, 80, 90, 91, 29, 42, new Distortion(0.1, 0.2, 0.3, 0.4, 0, 0, 0, 0));
        var camera = new Camera(lens, Pose.rotationAbout(MARK, new Vec3(3, 1, -2), radians));
        for (var text :
                ColmapWriter.texts(photographs(), Map.of("a b.jpg", camera)).entrySet()) {
            Files.writeString(folder.resolve(text.getKey()), text.getValue());
        }

        Camera found = read().cameras().get("a b.jpg");

        assertThat(found.lens()).isEqualTo(lens);
        assertThat(found.eye().distanceTo(camera.eye())).isLessThan(1e-12);
        assertThat(found.ray(5, 7).distanceTo(camera.ray(5, 7))).isLessThan(1e-12);
    }

    @Test
    void findsPhotographsByTheirLikeliestNamesAndSaysWhatIsLeft() throws IOException {
        for (String name : List.of("x/left/1.jpg", "x/right/1.jpg", "Side View.JPG", "extra.jpg", "twice.jpg")) {
            save(name, marked(), 1);
        }
        save("cropped.jpg", new RgbImage(70, 60, new int[70 * 60]), 1);
        colmap(
                "SIMPLE_PINHOLE 80 60 90 40 30",
                "left/1.jpg",
                "right\\1.jpg",
                "top/1.jpg",
                "side view.tif",
                "cropped.jpg",
                "lost.jpg",
                "a/twice.jpg",
                "b/twice.jpg");

        Solution solution = read();

        assertThat(solution.cameras()).containsOnlyKeys("x/left/1.jpg", "x/right/1.jpg", "Side View.JPG");
        assertThat(solution.cameras().get("x/right/1.jpg").eye().z()).isEqualTo(-3);
        assertThat(solution.missing()).contains("lost.jpg");
        assertThat(solution.skipped()).containsOnlyKeys("extra.jpg", "cropped.jpg", "twice.jpg");
        assertThat(solution.skipped().get("cropped.jpg")).contains("cropped or turned");
    }

    @ParameterizedTest(name = "at {0} pixels")
    @ValueSource(ints = {640, 320, 450})
    void readsBundlerAtAnySizeAndNamesItsUnsolvedCameras(int size) throws IOException {
        kermit(size, size == 320 ? 6 : 1);

        Solution solution = read();

        assertThat(solution.cameras()).hasSize(9);
        assertThat(solution.skipped().values()).containsOnly("its camera was not solved");
        assertThat(solution.skipped()).containsOnlyKeys("kermit004.jpg", "kermit006.jpg");
        assertThat(solution.cameras().get("kermit000.jpg").lens().fx()).isCloseTo(688.36 * size / 640, within(2.0));
        assertThat(Quantiles.median(
                        solution.tiePoints().size(),
                        at -> solution.tiePoints().get(at).errorPixels()))
                .isBetween(0.05, 0.5);
    }

    @Test
    void bundlerNeedsItsListOnceAPhotographIsGone() throws IOException {
        kermit(160, 1);
        Files.delete(folder.resolve("kermit001.jpg"));
        assertThatThrownBy(this::read).hasMessageContaining("11 cameras, but came with 10 photographs");

        var list = new StringBuilder();
        for (int number = 0; number < 11; number++) {
            list.append("./kermit0" + number / 10 + number % 10 + (number % 2 == 0 ? ".jpg 0 660.8\r\n" : ".jpg\r\n"));
        }
        Files.writeString(folder.resolve("list.txt"), list);

        assertThat(read().cameras()).hasSize(8);
        assertThat(read().missing()).containsExactly("./kermit001.jpg");
    }

    @Test
    void picturesThatDoNotShowBundlersPointsGetNoCameras() throws IOException {
        kermit(160, 1);
        for (PhotoFile file : photographs()) {
            save(file.name(), file.read(160).turned(2), 1);
        }

        assertThat(read().cameras()).isEmpty();
        assertThat(read().skipped())
                .contains(entry("kermit000.jpg", "it does not show the points that the camera file finds in it"));
    }

    private void kermit(int size, int orientation) throws IOException {
        assumeTrue(Files.isDirectory(KERMIT) || System.getenv("CI") != null, "the shared test data is absent");
        for (Source source : sources(KERMIT)) {
            if (PhotoFile.isPhotograph(source.name())) {
                save(source.name(), PhotoFile.of(source).read(size), orientation);
            } else {
                Files.copy(source.file(), folder.resolve(source.name()));
            }
        }
    }

    /** Black, 80 by 60, with a white square about (70, 15). */
    private static RgbImage marked() {
        int[] pixels = new int[80 * 60];
        Arrays.setAll(pixels, at -> Math.abs(at % 80 - 70) < 4 && Math.abs(at / 80 - 15) < 4 ? 0xFFFFFF : 0);
        return new RgbImage(80, 60, pixels);
    }

    /** The first camera stands 2 from the origin, the next 3, and so on. Only some lines of features are there. */
    private void colmap(String lens, String... names) throws IOException {
        Files.writeString(folder.resolve("cameras.txt"), "# cameras\n7 " + lens + "\n");
        var images = new StringBuilder();
        for (int at = 0; at < names.length; at++) {
            images.append((at + 1) + " 1 0 0 0 0 0 " + (at + 2) + " 7 " + names[at] + "\n");
            images.append(List.of("5.0 6.0 -1\n", "\n", "").get(at % 3));
        }
        Files.writeString(folder.resolve("images.txt"), images);
    }

    private void binary(String name, Object... values) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
        for (Object value : values) {
            if (value instanceof Long whole) {
                bytes.putLong(whole);
            } else if (value instanceof Integer whole) {
                bytes.putInt(whole);
            } else if (value instanceof Double number) {
                bytes.putDouble(number);
            } else {
                bytes.put(
                        value instanceof Byte one
                                ? new byte[] {one}
                                : value.toString().getBytes(UTF_8));
            }
        }
        Files.write(folder.resolve(name), Arrays.copyOf(bytes.array(), bytes.position()));
    }

    /** Puts an EXIF segment with this one tag after the 20 bytes that start a JFIF file. */
    private void save(String name, RgbImage stored, int orientation) throws IOException {
        var jpeg = new ByteArrayOutputStream();
        JpegWriter.write(stored, jpeg);
        var file = new ByteArrayOutputStream();
        file.write(jpeg.toByteArray(), 0, 20);
        file.write(HexFormat.of()
                .parseHex(
                        "ffe100224578696600004d4d002a0000000800010112000300000001000" + orientation + "000000000000"));
        file.write(jpeg.toByteArray(), 20, jpeg.size() - 20);
        Files.createDirectories(folder.resolve(name).getParent());
        Files.write(folder.resolve(name), file.toByteArray());
    }

    private Solution read() throws IOException {
        return CameraFiles.read(
                sources(folder).stream()
                        .filter(file -> CameraFiles.isCameraFile(file.name()))
                        .toList(),
                photographs());
    }

    private List<PhotoFile> photographs() throws IOException {
        return sources(folder).stream()
                .filter(file -> PhotoFile.isPhotograph(file.name()))
                .map(PhotoFile::of)
                .toList();
    }

    private static List<Source> sources(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .sorted()
                    .map(file ->
                            Source.of(file, root.relativize(file).toString().replace('\\', '/')))
                    .toList();
        }
    }
}
