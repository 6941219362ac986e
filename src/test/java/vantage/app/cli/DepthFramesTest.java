package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.cli.frame.ExitStatus;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.sensor.read.ScanFiles;

/** Every second frame of a real mug, white outside and yellow inside, on a table in a cluttered room. */
class DepthFramesTest {
    private static final Path MUG = Path.of(System.getProperty("vantage.root"), "../shared/data/photos/mug-rgbd");

    @TempDir
    Path home;

    @BeforeAll
    static void needTheFrames() {
        assumeTrue(Files.exists(MUG) || System.getenv("CI") != null, "the frames are not at " + MUG);
    }

    @Test
    void aZipWithPosesGivesTheMugAndThePosesConfirmTheScale() throws IOException {
        Path zip = home.resolve("my mug.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (String name : namesOf("_depth.png", "_rgb.png", "_pose.txt")) {
                out.putNextEntry(new ZipEntry("take 2/" + name));
                Files.copy(MUG.resolve(name), out);
            }
        }

        assertThat(digitise(zip)).doesNotContain("nothing states it", "Not read");
        assertIsTheMug();
    }

    @Test
    void foldersWithoutPosesGiveTheMugAndNameTheAssumedScale() throws IOException {
        Path folder = home.resolve("mug");
        for (String name : namesOf("_depth.png", "_rgb.png")) {
            Path file = folder.resolve(name.replaceFirst("(\\d+)_(\\w+)", "$2/$1"));
            Files.createDirectories(file.getParent());
            Files.copy(MUG.resolve(name), file);
        }

        assertThat(digitise(folder)).contains("1000 steps to a metre").doesNotContain("Not read");
        assertIsTheMug();
    }

    private static String[] namesOf(String... endings) {
        return IntStream.rangeClosed(0, 12 * endings.length)
                .mapToObj(k -> k == 12 * endings.length
                        ? "ps-intrinsic.txt"
                        : String.valueOf(1_000_000 + 2 * (k % 12)).substring(1) + endings[k / 12])
                .toArray(String[]::new);
    }

    private String digitise(Path frames) {
        Run run = Run.of("digitise", frames, "--out", home.resolve("out"), "--data", home.resolve("data"));
        assertThat(run.status()).as(run.err()).isEqualTo(ExitStatus.LOOK);
        return run.out() + run.err();
    }

    /** It is about 9 cm high and wide, and its handle stands 4 cm out. */
    private void assertIsTheMug() {
        PointCloud mug = ScanFiles.read(home.resolve("out/master.ply")).points();
        Vec3 axis = mug.filter(at -> mug.position(at).z() < 3).bounds().centre();
        double[] radii = IntStream.range(0, mug.size())
                .mapToDouble(at -> Math.hypot(
                        mug.position(at).x() - axis.x(), mug.position(at).y() - axis.y()))
                .toArray();
        IntPredicate halfWayUp = at -> Math.abs(mug.position(at).z() - 50) < 8;
        IntPredicate wall = halfWayUp.and(at -> radii[at] < 52);
        IntPredicate inner = at -> mug.normal(at).dot(mug.position(at).minus(axis)) < 0;
        IntPredicate yellow = at -> (mug.colour(at) >> 16) > 2 * (mug.colour(at) & 255);

        assertThat(mug.bounds().size().z()).isBetween(85.0, 98.0);
        assertThat(count(
                        mug,
                        at -> radii[at] > 100
                                || (radii[at] > 55 && mug.position(at).z() < 6)))
                .as("table")
                .isZero();
        assertThat(count(mug, halfWayUp.and(at -> radii[at] > 70))).as("handle").isGreaterThan(30);
        assertThat(count(mug, halfWayUp.and(at -> radii[at] < 30 || Math.abs(radii[at] - 61) < 4)))
                .as("inside the mug and its handle")
                .isZero();
        assertThat(count(mug, wall.and(inner).and(yellow))).isGreaterThan(count(mug, wall) / 4);
        assertThat(count(mug, wall.and(inner.negate()).and(yellow))).isLessThan(count(mug, wall) / 10);
    }

    private static long count(PointCloud points, IntPredicate test) {
        return IntStream.range(0, points.size()).filter(test).count();
    }
}
