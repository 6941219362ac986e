package vantage.engine;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's example, run in this module so that no other is at hand. */
class ExampleTest {
    @Test
    void printsWhatTheManualSays(@TempDir Path folder) throws Exception {
        String page = Files.readString(Path.of(System.getProperty("vantage.root"), "docs/engine.md"));
        Path source = Files.writeString(folder.resolve("Example.java"), block(page, "java"));
        String withoutOurTests = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.endsWith("test-classes"))
                .collect(joining(File.pathSeparator));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path errors = folder.resolve("errors");

        Process example = new ProcessBuilder(java, "-XX:TieredStopAtLevel=1", "-cp", withoutOurTests, source.toString())
                .redirectError(errors.toFile())
                .start();
        List<String> printed = example.inputReader().lines().toList();

        assertThat(example.waitFor()).as(Files.readString(errors)).isZero();
        assertThat(printed).isEqualTo(block(page, "text").lines().toList());
    }

    private static String block(String page, String language) {
        return page.split("```" + language + "\n")[1].split("```")[0];
    }
}
