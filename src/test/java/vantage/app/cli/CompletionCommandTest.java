package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class CompletionCommandTest {
    private static final String PRESS_TAB = """
            source "$0"
            COMP_LINE="vantage $1"
            COMP_WORDS=($COMP_LINE)
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _complete_vantage
            echo "${COMPREPLY[@]}"
            """;

    @ParameterizedTest
    @CsvSource({"insp, inspect", "serve --po, --port", "library meth, methods"})
    void bashCompletes(String typed, String completed, @TempDir Path folder) throws Exception {
        Path script =
                Files.writeString(folder.resolve("script"), Run.of("completion").out());

        Run bash = Run.toItsEnd(new ProcessBuilder("bash", "-c", PRESS_TAB, script.toString(), typed).start());

        assertThat(bash.out().strip()).as(bash.err()).isEqualTo(completed);
    }
}
