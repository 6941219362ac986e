package vantage.sensor.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.engine.view.Stop;

class FolderRigTest {
    private static final String HALF = "ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\nproperty float y\n"
            + "property float z\nend_header\n1 2 3\n";
    private static final String WHOLE = HALF + "4 5 6\n";

    @TempDir
    Path folder;

    private final List<String> told = new ArrayList<>();

    @Test
    void tellsTheViewInTheTermsOfTheRig() {
        assertThat(HandRig.usual(500, "mm", true).around(120, 200).rig().stops())
                .extracting(Stop::label)
                .hasSize(48)
                .contains("object upside down, turntable to 135°, scanner high (75° above level)");
    }

    @Test
    void waitsForTheRestOfAHalfWrittenFile() throws IOException {
        var scanned = (Reply.Scanned) take("", () -> save("new.ply", HALF), () -> save("new.ply", WHOLE));
        var bytes = new ByteArrayOutputStream();
        scanned.bytes().writeTo(bytes);
        assertThat(bytes.toString(StandardCharsets.UTF_8)).isEqualTo(WHOLE);
        assertThat(told.get(1)).contains("new.ply", "goes on waiting");
    }

    @Test
    void neverTakesAnOldFileNorGuessesBetweenTwoNewOnes() {
        save("old.ply", HALF);
        Reply reply = take(
                "",
                () -> save("old.ply", WHOLE),
                () -> List.of("a.ply", "b.ply").forEach(name -> save(name, WHOLE)),
                () -> assertThat(folder.resolve("a.ply").toFile().delete()).isTrue());
        assertThat(((Reply.Scanned) reply).name()).isEqualTo("b.ply");
        assertThat(told.get(1)).contains("no scan with a new name");
        assertThat(told.get(2)).contains("2 new scans");
    }

    @Test
    void aPersonCanSayThatAViewIsBlocked() {
        assertThat(take("\nBlocked: the case is in the way\n")).isEqualTo(new Reply.Blocked("the case is in the way"));
        assertThat(told.get(1)).contains("Still waiting");
    }

    /** The person does the next of these things each time that they are told something. */
    private Reply take(String typed, Runnable... deeds) {
        Queue<Runnable> left = new ArrayDeque<>(List.of(deeds));
        Consumer<String> person = line -> {
            told.add(line);
            Optional.ofNullable(left.poll()).ifPresent(Runnable::run);
        };
        var keyboard = new BufferedReader(new InputStreamReader(
                new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8));
        return new FolderRig(
                        folder,
                        HandRig.usual(500, "mm", true).around(100, 100),
                        keyboard,
                        person,
                        Duration.ofMillis(50))
                .take(0);
    }

    private void save(String name, String text) {
        try {
            Files.writeString(folder.resolve(name), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
