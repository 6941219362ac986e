package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** In Turkish, Drools writes "int" with a dotless i, and so can compile neither our rules nor an institution's. */
class LocaleTest {
    @Test
    void librariesSeeEnglishOnATurkishComputer() throws Exception {
        var command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Duser.language=tr",
                "-Duser.country=TR",
                "-cp",
                System.getProperty("java.class.path"),
                CarelessLibrary.class.getName());

        assertThat(Run.toItsEnd(command.start()).out().lines()).endsWith("int 1.5");
    }

    @Test
    void mavenIsToldToSpeakEnglish() throws Exception {
        assertThat(Files.readAllLines(Path.of(System.getProperty("vantage.root"), ".mvn/jvm.config")))
                .contains("-Duser.language=en", "-Duser.country=US");
    }

    static final class CarelessLibrary {
        public static void main(String[] arguments) {
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(
                            () -> System.out.println("INT %.1f".toLowerCase().formatted(1.5))));
            Vantage.main(new String[] {"--version"});
        }
    }
}
