package vantage.app.photogrammetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.BadInputException;
import vantage.engine.math.Pose;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;
import vantage.engine.render.Diorama;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.colmap.Colmap;
import vantage.sensor.colmap.ColmapException;
import vantage.sensor.colmap.Solving;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.photo.Solution;

class CameraSolverTest {
    private static final List<String> NAMES = List.of("a", "b", "c", "d", "e", "f", "g", "h");

    @Test
    void colmapFindsTheCamerasOfARenderedArcAndTheBlankIsNamed(@TempDir Path folder) throws IOException {
        assumeTrue(isInstalled() || System.getenv("CI") != null, "colmap is not installed");
        Diorama scene = Diorama.boulder(1);
        List<Camera> truth = scene.ring(Lens.pinhole(280, 280, 400), 30, 0.3).subList(0, 5);
        List<String> names =
                List.of("vue d'été 1.jpg", "vue d'été 2.jpg", "vue d'été 3.jpg", "vue d'été 4.jpg", "vue d'été 10.jpg");
        Path scratch = Files.createDirectory(folder.resolve("with spaces"));
        CameraSolver.Solved solved;
        try (var workers = new Workers(2)) {
            List<PhotoFile> files =
                    new ArrayList<>(List.of(Pictures.stored(Pictures.black(40, 30), "cap.jpg", folder)));
            for (int view = 0; view < truth.size(); view++) {
                files.add(Pictures.stored(scene.picture(truth.get(view), workers), names.get(view), folder));
            }
            solved = CameraSolver.solve(files, scratch, workers, Progress.UNHEARD);
        }

        Map<String, Camera> cameras = solved.solution().cameras();
        assertThat(cameras.keySet()).containsExactlyElementsOf(names);
        assertThat(solved.solution().skipped()).containsOnlyKeys("cap.jpg");
        assertThat(solved.solution().tiePoints()).isNotEmpty().allMatch(tie -> names.containsAll(tie.seenIn()));
        assertThat(turn(cameras.get(names.get(0)), cameras.get(names.get(4))))
                .isCloseTo(turn(truth.get(0), truth.get(4)), withinPercentage(5));
        assertThat(solved.software()).matches("COLMAP \\d.*");
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void aGroupThatDoesNotJoinTheLargestIsNamedWhole() {
        var result = new Solving.Result("COLMAP", List.of(group("a", "b", "c", "d"), group("d", "e", "f", "g")));

        Map<String, String> skipped =
                CameraSolver.explained(result, NAMES).solution().skipped();

        assertThat(skipped).containsOnlyKeys("e", "f", "g", "h");
        assertThat(skipped.get("e")).contains("its group (d, e, f, g)");
        assertThat(skipped.get("h")).contains("blurred");
    }

    @Test
    void totalFailureNamesThePhotographsAndSaysWhatToDo() {
        assertThatThrownBy(() -> CameraSolver.explained(new Solving.Result("COLMAP", List.of()), NAMES))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("a, b, c, d, e, f and 2 more", "plain backdrop");
    }

    @Test
    void twoPhotographsNeedACalibration() {
        assertThatThrownBy(() -> CameraSolver.check(2)).hasMessageContaining("calibration");
    }

    private static double turn(Camera one, Camera other) {
        return one.cameraFromModel().times(other.modelFromCamera()).radians();
    }

    private static Solution group(String... names) {
        Map<String, Camera> cameras = new LinkedHashMap<>();
        List.of(names).forEach(name -> cameras.put(name, new Camera(Lens.pinhole(4, 3, 5), Pose.IDENTITY)));
        return new Solution(cameras, Map.of(), List.of(), List.of());
    }

    private static boolean isInstalled() {
        try {
            Colmap.installed();
            return true;
        } catch (ColmapException missing) {
            return false;
        }
    }
}
