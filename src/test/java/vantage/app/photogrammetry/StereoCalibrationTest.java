package vantage.app.photogrammetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Distortion;
import vantage.engine.photo.Lens;
import vantage.sensor.read.Source;

class StereoCalibrationTest {
    private static final String INTRINSICS = """
            %YAML:1.0
            ---
            M1: !!opencv-matrix
               rows: 3
               cols: 3
               dt: d
               data: [ 1.0e+02, 0., 31.5, 0.,
                   101., 23.5, 0., 0., 1. ]
            D1: !!opencv-matrix
               rows: 1
               cols: 5
               dt: d
               data: [ -0.1, 0.02, 0.003, 0.004, 0.05 ]
            M2: [[102, 0, 30], [0, 102, 24], [0, 0, 1]]
            D2: [0, 0, 0, 0]
            """;
    private static final String EXTRINSICS = """
            %YAML:1.0
            R: [0.8, 0, 0.6, 0, 1, 0, -0.6, 0, 0.8]
            T: [-80, 0, 60]
            R1: [1, 0, 0, 0, 1, 0, 0, 0, 1]
            """;
    private static final String BOTH = INTRINSICS + EXTRINSICS;

    @TempDir
    Path folder;

    @Test
    void theTwoFilesOfOpenCvsSampleGiveBothCameras() throws IOException {
        Map<String, Camera> cameras =
                pair(64, 48, List.of(file("intrinsics.yml", INTRINSICS), file("extrinsics.yml", EXTRINSICS)));

        assertThat(cameras.get("z_left.jpg").lens())
                .isEqualTo(new Lens(64, 48, 100, 101, 32, 24, new Distortion(-0.1, 0.02, 0.003, 0.004, 0.05, 0, 0, 0)));
        assertThat(cameras.get("a_right.jpg").eye().distanceTo(new Vec3(100, 0, 0)))
                .isLessThan(1e-9);
    }

    @Test
    void otherNamesLineEndsAndAByteOrderMarkChangeNothing() throws IOException {
        String other = "\uFEFF"
                + BOTH.replace("M1", "cameraMatrixL")
                        .replace("M2", "K2")
                        .replace("D2", "right_dist_coeffs")
                        .replace("\n", "\r\n");

        assertThat(pair(64, 48, List.of(file("rig.YAML", other))))
                .isEqualTo(pair(64, 48, List.of(file("a.yml", BOTH))));
    }

    @Test
    void picturesOfAnotherSizeNeedTheCalibratedOne() throws IOException {
        List<Source> sized = List.of(file("sized.yml", BOTH + "imageSize: [64, 48]\n"));

        assertThat(pair(128, 96, sized).get("z_left.jpg").lens().fx()).isEqualTo(200);
        assertThatThrownBy(() -> pair(128, 48, sized)).hasMessageContaining("has 128 by 48");
        assertThatThrownBy(() -> pair(128, 96, List.of(file("a.yml", BOTH)))).hasMessageContaining("about 63 by 47");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            T:          | Q:            | T is missing
            -80, 0, 60  | 0, 0, 0       | T is zero
            -80, 0, 60  | -80,5, 0, 60  | T has 4 numbers
            -80, 0, 60  | -80, .Nan, 60 | line 18: a number is expected
            0.8, 0, 0.6 | 0.8, 0, -0.6  | R is not a rotation
            [0, 0, 1]]  | [30, 24, 1]]  | K2 is not a camera matrix
            R1:         | rotation:     | line 19: R is given a second time
            """)
    void aFaultIsNamed(String good, String bad, String cause) {
        assertThatThrownBy(() -> pair(64, 48, List.of(file("rig.yml", BOTH.replace(good, bad)))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("rig.yml", cause);
    }

    @Test
    void otherYamlIsNoCalibration() throws IOException {
        assertThat(StereoCalibration.isOne(file("extrinsics.yml", EXTRINSICS))).isTrue();
        assertThat(StereoCalibration.isOne(file("notes.yml", "width: 3\nrotation: 90\n")))
                .isFalse();
        assertThat(StereoCalibration.isOne(
                        Source.of(Files.write(folder.resolve("old"), new byte[] {'a', ':', -23}), "old.yml")))
                .isFalse();
    }

    private Source file(String name, String text) throws IOException {
        return Source.of(Files.writeString(folder.resolve(name), text), name);
    }

    private Map<String, Camera> pair(int width, int height, List<Source> files) throws IOException {
        return StereoCalibration.pair(
                        files,
                        List.of(
                                Pictures.stored(Pictures.black(width, height), "a_right.jpg", folder),
                                Pictures.stored(Pictures.black(width, height), "z_left.jpg", folder)))
                .cameras();
    }
}
