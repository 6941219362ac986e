package vantage.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.endurance.Site.Fault;
import vantage.app.service.RunningService;
import vantage.app.storage.TestServers;

class EnduranceTest {
    @Test
    void oneFaultOfEachKindLeavesNoMark(@TempDir(cleanup = CleanupMode.ON_SUCCESS) Path scratch) throws IOException {
        Map<String, String> store = TestServers.newStore();
        Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwx--x--x"));
        var run = new Endurance(3, Fault.values().length, 1, scratch);

        Endurance.Outcome outcome = run.disturbed(store, run.undisturbed(RunningService.shared()));

        assertThat(outcome.faults()).containsKeys(Fault.KILL_WORKER, Fault.KILL_SERVICE, Fault.RESTART_DATABASE);
        assertThat(outcome.ownDeaths()).isZero();
    }
}
