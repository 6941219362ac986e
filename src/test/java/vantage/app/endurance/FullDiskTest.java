package vantage.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.files.Content;
import vantage.app.storage.DataFolder;
import vantage.app.storage.FileStore;
import vantage.app.storage.Servers;
import vantage.app.storage.TestServers;
import vantage.processes.Outages;

class FullDiskTest {
    private final List<String> acknowledged = new ArrayList<>();

    @Test
    void aMachineAloneGoesOnWithEveryCommitOnceItsDiskHasRoomAgain(@TempDir Path home) throws IOException {
        try (var disk = new SmallDisk(home.resolve("disk"), 32)) {
            assumeTrue(disk.canBeFilled(), "mounting a small disk needs root");
            try (var data = DataFolder.open(disk.path().resolve("data"), DataFolder.Use.WORK, Servers.NONE);
                    var beans = TestServers.storageOf(data)) {
                JdbcClient sql = beans.getBean(JdbcClient.class);
                for (int round = 0; round < 2; round++) {
                    disk.fill();
                    assertThatThrownBy(() -> beans.getBean(FileStore.class).put(Content.ofText("abc")))
                            .satisfies(failure ->
                                    assertThat(Outages.behind(failure)).contains("The disk is full."));
                    Shell.await("the database runs out of room", () -> !commits(sql));
                    disk.free();
                    Shell.await("the database is back", () -> commits(sql));
                }
                assertThat(sql.sql("select id from museum_object").query().singleColumn())
                        .containsAll(acknowledged);
            }
        }
    }

    private boolean commits(JdbcClient sql) {
        String id = UUID.randomUUID().toString();
        try {
            sql.sql("insert into museum_object values (?, ?)")
                    .params(id, id.repeat(5_000))
                    .update();
            return acknowledged.add(id);
        } catch (RuntimeException failure) {
            assertThat(Outages.behind(failure)).as(failure.toString()).isPresent();
            return false;
        }
    }
}
