package vantage.sensor.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.math.Vec3;
import vantage.engine.track.DepthFrame;

class FramesTest {
    private static final String CAMERA = "50 0 4\n0 50 3\n0 0 1\n";
    private static final String POSE = "1 0 0 0.5\n0 1 0 0\n0 0 1 0\n0 0 0 1\n";

    private final List<Source> files = new ArrayList<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "000007_depth.png,              000007_rgb.png,            000007_pose.txt,       ps-intrinsic.txt",
        "frame-000007.depth.png,        frame-000007.color.png,    frame-000007.pose.txt, camera-intrinsics.txt",
        "depth/7.png,                   color/7.jpg,               pose/7.txt,            intrinsic/intrinsic_depth.txt",
        "Depth.zip/rgbd 2/Depth/07.PNG, Depth.zip/rgbd 2/image/07.png, Depth.zip/poses/7.txt, Depth.zip/K.txt",
        "v2.zip depth 7.png,            v2.zip rgb 7.png,          v2.zip pose 7.txt,     v2.zip cam_K.txt"
    })
    void theFilesOfAFrameArePairedByTheirNumber(String depth, String colour, String pose, String camera)
            throws IOException {
        picture(depth, BufferedImage.TYPE_USHORT_GRAY);
        picture(colour, BufferedImage.TYPE_INT_RGB);
        text(pose, POSE);
        text(camera, CAMERA);

        var frames = new Frames(files);

        Frames.Frame frame = frames.all().get(0);
        assertThat(frame.colour().name()).isEqualTo(colour);
        assertThat(frame.pose().shift()).isEqualTo(new Vec3(0.5, 0, 0));
        DepthFrame read = frames.read(frame, 0.5);
        assertThat(List.of(read.depth(0), read.depth(1))).containsExactly(20_000f, 0f);
    }

    @Test
    void tumFramesArePairedByTheNearestTime() throws IOException {
        picture("depth/1305031102.160407.png", BufferedImage.TYPE_USHORT_GRAY);
        picture("depth/1305031103.160407.png", BufferedImage.TYPE_USHORT_GRAY);
        picture("rgb/1305031102.175304.png", BufferedImage.TYPE_INT_RGB);
        picture("rgb/1305031102.131304.png", BufferedImage.TYPE_INT_RGB);
        text("groundtruth.txt", "# time tx ty tz qx qy qz qw\n1305031102.1558 1 2 3 0 0 0.7071 0.7071\n");
        text("intrinsics.txt", "50 50 4 3");

        var frames = new Frames(files);

        assertThat(frames.isTimed()).isTrue();
        assertThat(frames.all().get(0).colour().name()).endsWith("175304.png");
        assertThat(frames.all().get(0).pose().apply(Vec3.X).distanceTo(new Vec3(1, 3, 3)))
                .isLessThan(1e-9);
        assertThat(frames.all().get(1).colour()).isNull();
        assertThat(frames.all().get(1).pose()).isNull();
    }

    @Test
    void open3dGivesItsScaleAndCountsItsPosesFromZero() throws IOException {
        picture("depth/00005.png", BufferedImage.TYPE_USHORT_GRAY);
        text("trajectory.log", "0 0 1\n" + POSE);
        text("camera_intrinsic.json", "{\"intrinsic_matrix\": [50,0,0,0,50,0,4,3,1], \"depth_scale\": 4000.0}");

        var frames = new Frames(files);

        assertThat(frames.stepsPerMetre()).contains(4000.0);
        assertThat(frames.all().get(0).pose().shift().x()).isEqualTo(0.5);
        assertThat(frames.read(frames.all().get(0), 1).depth(0)).isEqualTo(40_000);
    }

    @Test
    void aPoseOfInfinitiesIsNone() throws IOException {
        picture("depth/0.png", BufferedImage.TYPE_USHORT_GRAY);
        text("pose/0.txt", "-inf -inf -inf -inf\n".repeat(4));
        text("intrinsics.txt", CAMERA);

        assertThat(new Frames(files).all().get(0).pose()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF50,5 0 4\r\n0 50,5 3\r\n0 0 1\r\n\r\n", "# fx fy cx cy\r50.5\t50.5  4 3 "})
    void intrinsicsAreReadAsPeopleTypeThem(String typed) throws IOException {
        text("intrinsics.txt", typed);

        assertThat(Intrinsics.read(files.get(0))).isEqualTo(new Intrinsics("intrinsics.txt", 50.5, 50.5, 4, 3, null));
    }

    @ParameterizedTest
    @CsvSource({
        "notes.txt,      50 50 4 3,     11, no file gives them",
        "intrinsics.txt, 50 50 4,       11, intrinsics.txt: it gives no focal lengths",
        "camera.json,    {,             11, not valid JSON",
        "intrinsics.txt, 50 50 320 240, 11, is for about 640 by 480",
        "intrinsics.txt, 50 50 4 3,     10, holds no distances"
    })
    void whatCannotGiveDistancesIsRefused(String name, String content, int type, String words) throws IOException {
        picture("depth_0.png", type);
        text(name, content);

        assertThatThrownBy(() -> {
                    var frames = new Frames(files);
                    frames.read(frames.all().get(0), 1);
                })
                .isInstanceOf(BadScanException.class)
                .hasMessageContaining(words);
    }

    private void picture(String name, int type) throws IOException {
        var image = new BufferedImage(8, 6, type);
        image.getRaster().setSamples(0, 0, 2, 1, 0, new int[] {40_000, 0xFFFF});
        ImageIO.write(image, "png", add(name).toFile());
    }

    private void text(String name, String content) throws IOException {
        Files.writeString(add(name), content, StandardCharsets.UTF_8);
    }

    private Path add(String name) {
        Path file = folder.resolve("file-" + files.size());
        files.add(Source.of(file, name));
        return file;
    }
}
