package vantage.sensor.colmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "a shell script stands in for the program")
class ColmapTest {
    @TempDir
    Path folder;

    @Test
    void whenItIsMissingTheMessageSaysHowToInstallIt() {
        assertThatThrownBy(() -> Colmap.on(folder.toString())).hasMessageContaining("sudo apt install colmap");
    }

    @Test
    void aRelativeFolderOnTheSearchPathIsPassedOver() throws IOException {
        standIn("exit 0");
        String relative = Path.of("").toAbsolutePath().relativize(folder).toString();

        assertThatThrownBy(() -> Colmap.on(relative)).isInstanceOf(ColmapException.class);
    }

    @Test
    void argumentsArriveAsTheyAre() throws IOException {
        List<String> heard = new ArrayList<>();

        standIn("printf '%s\\n' \"$@\"").run(folder, List.of("two words", "$HOME *"), heard::add, () -> {});

        assertThat(heard).containsExactly("two words", "$HOME *");
    }

    @Test
    void aFailureIsReportedWithItsLastWords() throws IOException {
        Colmap colmap = standIn("echo working; echo 'disk is full' >&2; exit 7");

        assertThatThrownBy(() -> colmap.run(folder, List.of("mapper"), line -> {}, () -> {}))
                .hasMessageContainingAll("mapper", "status 7", "disk is full");
    }

    @Test
    void cancellingEndsTheProgram() throws IOException {
        Colmap colmap = standIn("echo $$; exec sleep 60");
        var pid = new AtomicLong();

        assertThatThrownBy(() -> colmap.run(folder, List.of("mapper"), line -> pid.set(Long.parseLong(line)), () -> {
                    if (pid.get() > 0) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(ProcessHandle.of(pid.get())).isEmpty();
    }

    private Colmap standIn(String script) throws IOException {
        Path program = Files.writeString(folder.resolve("colmap"), "#!/bin/sh\n" + script + "\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        return Colmap.on(folder.toString());
    }
}
