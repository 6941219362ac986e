package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.service.RunningService;
import vantage.app.web.Role;

class StationCommandTest {
    @TempDir
    Path folder;

    /** The token's file is missing, so no case can get as far as a call. */
    @ParameterizedTest
    @CsvSource({
        "localhost:8080, such as https",
        "http://somebody:secret@localhost, such as https",
        "http://vantage.invalid, --allow-http",
        "http://localhost, The token cannot be read"
    })
    void anAddressIsCheckedBeforeTheTokenIsRead(String server, String told) {
        Run run = Run.of("station", "--server", server, "--watch", folder, "--token-file", folder.resolve("none"));
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).contains(told);
    }

    @Test
    void aTokenAsNotepadSavesItSignsIn() throws IOException {
        RunningService service = RunningService.shared();
        Path token = Files.writeString(folder.resolve("token.txt"), "\uFEFF" + service.token(Role.TECHNICIAN) + "\r\n");
        Run run = Run.of(
                "station",
                "--server=" + service.address() + "/",
                "--name=No such rig",
                "--watch=" + folder,
                "--token-file=" + token,
                "--data=" + folder.resolve("spool"));
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.err()).containsAnyOf("which rig this is", "has no rig yet");
    }
}
