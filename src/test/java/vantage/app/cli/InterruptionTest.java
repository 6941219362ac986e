package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.cli.frame.Failures;
import vantage.app.sample.SmallScans;
import vantage.sensor.colmap.ColmapException;

/** Real processes that are killed, starved or kept out. The time limit only turns a hang into a failure. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class InterruptionTest {
    @TempDir
    Path home;

    @Test
    void aKilledRunGoesOnWhereItStoppedAndGivesTheSameBytes() throws Exception {
        Path scans = SmallScans.folder(home.resolve("scans"), 20, 50);
        Process doomed = Run.spawn(
                "-Xmx1g", "digitise", scans, "--out", home.resolve("resumed"), "--data", home.resolve("data"));
        try {
            var lines = doomed.errorReader().lines().iterator();
            assertThat(lines.next()).startsWith("Digitising");
            Run intruder = Run.of("digitise", scans, "--out", home.resolve("other"), "--data", home.resolve("data"));
            assertThat(intruder.status()).isEqualTo(2);
            assertThat(intruder.err()).startsWith("Another Vantage is using the data folder");
            while (!lines.next().startsWith("4/7")) {
                assertThat(doomed.isAlive()).isTrue();
            }
        } finally {
            doomed.destroyForcibly().waitFor();
        }
        Path data = Files.move(home.resolve("data"), home.resolve("moved data"));

        Run changed = Run.of("digitise", scans, "--out", home.resolve("fresh"), "--data", data, "--type", "ewer");
        Run resumed = Run.of("digitise", scans, "--out", home.resolve("resumed"), "--data", data);

        assertThat(changed.err()).contains("1/7").doesNotContain("Going on");
        assertThat(resumed.err()).contains("Going on", "7/7").doesNotContain("3/7");
        assertThat(resumed.status()).isEqualTo(changed.status()).isEqualTo(3);
        for (String name : List.of("master.ply", "poses.json", "web.glb", "thumbnail.jpg")) {
            assertThat(home.resolve("resumed/" + name)).hasSameBinaryContentAs(home.resolve("fresh/" + name));
        }
    }

    @Test
    void runningOutOfMemoryIsSaidPlainlyAndTheRunCanGoOn() throws Exception {
        Path scans = SmallScans.folder(home.resolve("scans"), 30);
        // The engines fit in this heap, but not together with the large maps of the profile for research.
        Object[] command = {
            "digitise", scans, "--purpose", "research", "--out", home.resolve("out"), "--data", home.resolve("data")
        };

        Run starved = Run.toItsEnd(Run.spawn("-Xmx128m", command));

        assertThat(starved.status()).isEqualTo(1);
        assertThat(starved.err())
                .contains("ran out of memory", "JAVA_OPTS", "vantage.log")
                .doesNotContain("\tat ");
        assertThat(home.resolve("data/vantage.log")).content().contains("OutOfMemoryError", "\tat vantage.");
        assertThat(Run.of(command).err()).contains("Going on", "7/7").doesNotContain("1/7");
    }

    @Test
    void aThreadThatDiesForWantOfMemoryEndsTheProcess() {
        var said = new ByteArrayOutputStream();
        var halts = new AtomicInteger();
        var lastResort = new LastResort(new PrintStream(said), halts::incrementAndGet);

        lastResort.uncaughtException(Thread.currentThread(), new IllegalStateException());
        assertThat(halts).hasValue(0);
        lastResort.uncaughtException(Thread.currentThread(), new OutOfMemoryError());

        assertThat(halts).hasValue(1);
        assertThat(said.toString()).startsWith("Vantage ran out of memory");
    }

    @Test
    void troubleWithADiskIsToldFromAFaultOfOurs() {
        var full = new IllegalStateException(new UncheckedIOException(new IOException("No space left on device")));

        assertThat(Failures.explain(full)).contains("No space left on device", "the disk has room");
        assertThat(Failures.explain(new SQLException("terminating connection", "57P01")))
                .startsWith("The database cannot be reached");
        assertThat(Failures.explain(new IllegalStateException(new ColmapException("COLMAP ended."))))
                .isEqualTo("COLMAP ended.");
        assertThat(Failures.explain(new IllegalStateException("odd"))).contains("a fault of its own");
    }
}
