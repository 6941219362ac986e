package vantage.app.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;
import vantage.sensor.read.Source;

class PhotographIntakeTest {
    @TempDir
    Path folder;

    @Test
    void camerasMakeAMeshPaintedAndWithoutThemItsSnapshotsArePassedOver() throws IOException {
        Shoots.withMesh(Shoots.solved(folder, 3, 16));
        Files.createDirectories(folder.resolve("masks"));
        Files.copy(folder.resolve("images/view0.jpg"), folder.resolve("masks/view0.jpg"));

        Submission painted = read("");
        assertThat(painted.branch()).isEqualTo(Branch.PAINTED_MESH);
        assertThat(painted.photographs()).hasSize(3);
        assertThat(painted.hasScale()).isFalse();
        assertThat(read("units: cm").hasScale()).isTrue();

        Files.delete(folder.resolve("sparse/0/images.txt"));
        assertThatThrownBy(() -> read("")).hasMessageContaining("units");
        assertThat(read("units: mm\nmethod: photogrammetry").branch()).isEqualTo(Branch.FINISHED_MESH);
        assertThat(read("colourFrom: photographs").branch()).isEqualTo(Branch.PAINTED_MESH);
    }

    @Test
    void unitsAloneGivePhotographsNoScale() throws IOException {
        Shoots.solved(folder, 3, 16);

        assertThat(read("units: mm").hasScale()).isFalse();
        Submission scaled = read("units: cm\nscaleDistance: 12,5 mm\nscaleFrom: view0.jpg\nscaleTo: view1.jpg");
        assertThat(scaled.hasScale()).isTrue();
        assertThat(scaled.length(Key.SCALE_DISTANCE)).contains(1.25);
    }

    @Test
    void aTechniqueThatNamesARouteIsNotRecordedAsHowTheObjectWasMade() throws IOException {
        Shoots.stack(folder);

        Submission stack = read("technique: Focus stack\nfocusStep: 50 µm\nobjectWidth: 2mm");
        assertThat(stack.branch()).isEqualTo(Branch.FOCUS_STACK);
        assertThat(stack.description().get(Key.TECHNIQUE)).isNull();
        assertThat(stack.length(Key.FOCUS_STEP)).contains(0.05);
        assertThat(read("technique: cast").description().get(Key.TECHNIQUE)).isEqualTo("cast");
    }

    @Test
    void aPlanSpeaksOnlyWhereNothingElseDoes() throws IOException {
        Shoots.stack(folder);

        assertThatThrownBy(() -> read("").plannedAs("shape-from-focus")).hasMessageContainingAll("plan", "focusStep");
        assertThat(read("").plannedAs("photogrammetry").isBranchNamed()).isTrue();
        assertThat(read("").plannedAs("structured-light").isBranchNamed()).isFalse();
        assertThat(read("method: sfm").plannedAs("shape-from-focus").branch()).isEqualTo(Branch.PHOTOGRAMMETRY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            method: photogrammetry         | is for a light dome
            focusStep: 1 mm                | focusStep is for a focus stack
            pixelSize: 0.02                | with its unit
            objectWidth: 1,250 mm                | decimals or thousands
            {objectWidth: 1 mm, pixelSize: 1 mm} | Keep only one
            scaleDistance: 5 mm            | scaleFrom
            picks: a.jpg 1 2 3             | line 1
            colourCard: a.jpg 1 2          | four corners
            """)
    void whatContradictsADomesFilesOrCannotBeReadIsRefusedByItsCause(String yaml, String cause) throws IOException {
        Shoots.dome(folder);

        assertThatThrownBy(() -> read(yaml))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void everyDamagedPhotographIsNamed() throws IOException {
        Files.writeString(folder.resolve("a.jpg"), "no picture");
        Files.writeString(folder.resolve("b.JPG"), "");

        assertThatThrownBy(() -> read("")).hasMessageContainingAll("a.jpg", "b.JPG");
        assertThatThrownBy(() -> read("method: RTI")).hasMessageContaining(".lp");
    }

    @Test
    void photographsThatAreCutOffAreNamedTogether() throws IOException {
        Shoots.solved(folder, 3, 16);
        for (String name : List.of("images/view0.jpg", "images/view2.jpg")) {
            byte[] whole = Files.readAllBytes(folder.resolve(name));
            Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length - 10));
        }

        assertThatThrownBy(() -> read(""))
                .hasMessageContainingAll("view0.jpg", "view2.jpg", "ends too soon")
                .hasMessageNotContaining("view1.jpg");
    }

    @ParameterizedTest
    @CsvSource({
        "stereo/left.jpg stereo/right.jpg, 2",
        "images/a.jpg Stereo/left.jpg Stereo/right.jpg, 3",
        "images/a.jpg sparse/0/project.ini Stereo/a.jpg, 1",
        "a.jpg work/stereo/depth_maps/a.bin work/stereo/a.jpg stereo/left.jpg, 2"
    })
    void aFolderCalledStereoIsPassedOverOnlyIfItIsColmaps(String names, int photographs) {
        List<Arrival> files = Arrays.stream(names.split(" "))
                .map(name -> new Arrival(Source.of(folder.resolve(name), name), null))
                .toList();

        assertThat(Shoot.among(files, List.of()).pictures()).hasSize(photographs);
    }

    @Test
    void pickedPointsReadBackAsTheyWereWritten() {
        var pair =
                new Marks.Pair("my 2 photos/10 20.jpg", new Marks.Pixel(100, 0.5), new Vec3(-1.25, 0, 5_000_000.125));

        assertThat(Marks.pairs(pair.typed() + ";\n" + pair.typed(), "")).containsExactly(pair, pair);
    }

    private Submission read(String yaml) throws IOException {
        Files.writeString(folder.resolve("object.yaml"), yaml);
        try (var workers = new Workers(1)) {
            return Intake.of(folder, Description.NONE, inner -> false, workers);
        }
    }
}
