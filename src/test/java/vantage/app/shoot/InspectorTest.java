package vantage.app.shoot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.shoot.Findings.Verdict;
import vantage.engine.image.RgbImage;
import vantage.engine.work.Workers;
import vantage.rules.Ruling;
import vantage.rules.camera.Assignment;
import vantage.rules.camera.Way;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.Source;

class InspectorTest {
    /** So large that one ring is all that is asked for. */
    private static final Assignment ONE_RING = new Assignment(Way.ROUND, 3000, 50, 4000, 50, false, false);

    @AutoClose
    private static final Workers WORKERS = new Workers(2);

    private static final Inspector INSPECTOR = new Inspector(WORKERS);
    private static final List<Photo> RING = new ArrayList<>();

    @TempDir
    static Path folder;

    @BeforeAll
    static void photograph() throws IOException {
        for (int stop = 0; stop < 24; stop++) {
            RING.add(saved(stop + ".jpg", Turntable.at(stop, 10)));
        }
    }

    @Test
    void aRingIsPlacedAndWhatItLacksIsNamed() {
        Findings whole = INSPECTOR.check(RING, ONE_RING);

        assertThat(whole.missing()).isEmpty();
        for (int stop = 1; stop < 24; stop++) {
            assertThat(whole.photographs().get(stop).bearing().azimuth()).isCloseTo(15.0 * stop, within(5.0));
            assertThat(whole.photographs().get(stop).bearing().elevation()).isCloseTo(10, within(4.0));
        }
        assertThat(outcomes(RING, new Assignment(Way.ROUND, 300, 5, 4000, 50, false, true)))
                .containsExactly("Too few photographs from 35° above", "Too few photographs from 60° above");
        assertThat(outcomes(without(stop -> stop == 7 || stop == 8), ONE_RING))
                .containsExactly("A gap between 6.jpg and 9.jpg");
        assertThat(outcomes(without(stop -> stop > 19), ONE_RING))
                .containsExactly("The ring on the level does not close");
        assertThat(outcomes(without(stop -> stop > 17 || (stop > 3 && stop < 10)), ONE_RING))
                .contains("A gap between 10.jpg and 3.jpg");
    }

    @Test
    void aRoomThatStandsStillBehindATurntableIsIgnored() throws IOException {
        RgbImage room = Turntable.at(12, 60);
        List<Photo> photos = new ArrayList<>();
        for (int stop = 0; stop < 3; stop++) {
            RgbImage stone = Turntable.at(stop, 10);
            int side = stone.width();
            int[] pixels = IntStream.range(0, 3 * side * side)
                    .map(at -> (at % (3 * side) / side == 1 ? stone : room).pixel(at % side, at / (3 * side)))
                    .toArray();
            photos.add(saved("room " + stop + ".jpg", new RgbImage(3 * side, side, pixels)));
        }

        Findings findings = new Inspector(WORKERS).check(photos, new Assignment(Way.ROUND, 0, 0, 4000, 17, true, true));

        assertThat(findings.photographs().get(2).bearing().azimuth()).isCloseTo(30, within(8.0));
    }

    @Test
    void realPhotographsPassUntilTheyAreSpoilt() throws IOException {
        Path kermit = Path.of(System.getProperty("vantage.root"), "../shared/data/photos/kermit-bundler");
        assumeTrue(Files.isDirectory(kermit) || System.getenv("CI") != null, "the shared photographs are absent");
        List<Photo> photos = new ArrayList<>(new PhotoFolder(kermit).photos().subList(0, 4));
        RgbImage first = PhotoFile.of(Source.of(photos.get(0).file(), "first")).read(640);
        photos.add(saved("x1.jpg", Turntable.spoilt(first, 1, 6)));
        photos.add(saved("x2.jpg", Turntable.spoilt(first, 0.125, 0)));
        photos.add(saved("x3.jpg", Turntable.spoilt(first, 4, 0)));
        photos.add(saved("x4.jpg", Turntable.at(0, 0)));
        photos.add(new Photo("x5.jpg", kermit.resolve("bundle.out"), ""));

        Findings findings = new Inspector(WORKERS).check(photos, ONE_RING);

        assertThat(findings.photographs())
                .map(Verdict::verdict)
                .containsExactly(
                        "Good",
                        "Good",
                        "Good",
                        "Good",
                        "Blurred",
                        "Too dark",
                        "Too bright",
                        "No overlap",
                        "Unreadable");
        assertThat(findings.sentences().get(0)).contains("x1.jpg, x2.jpg, x3.jpg, x4.jpg, x5.jpg again");
    }

    private static List<Photo> without(IntPredicate stops) {
        return IntStream.range(0, RING.size())
                .filter(stops.negate())
                .mapToObj(RING::get)
                .toList();
    }

    private static List<String> outcomes(List<Photo> photos, Assignment assignment) {
        return INSPECTOR.check(photos, assignment).missing().stream()
                .map(Ruling::outcome)
                .toList();
    }

    private static Photo saved(String name, RgbImage picture) throws IOException {
        return new Photo(name, Files.write(folder.resolve(name), Turntable.jpeg(picture)), "");
    }
}
