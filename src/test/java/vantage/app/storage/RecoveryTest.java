package vantage.app.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class RecoveryTest {
    @TempDir
    Path folder;

    /** A copy of the open file is what a killed process leaves. */
    @Test
    void everyCommitAndNothingElseOutlivesAKill() throws Exception {
        var random = new Random(1);
        int committed = 0;
        for (int run = 0; run < 6; run++) {
            try (var work = open("live");
                    var unfinished = open("live")) {
                JdbcClient sql = JdbcClient.create(work);
                sql.sql("create table if not exists note (words varchar)").update();
                unfinished.getConnection().setAutoCommit(false);
                JdbcClient.create(unfinished)
                        .sql("insert into note values ('')")
                        .update();
                for (int row = 0; row < 10; row++) {
                    committed += sql.sql("insert into note values (repeat('x', ?))")
                            .param(random.nextInt(5000))
                            .update();
                    Path left = Files.copy(folder.resolve("live.mv.db"), folder.resolve(committed + ".mv.db"));
                    Recovery.of(left);
                    assertThat(rowsIn(String.valueOf(committed))).isEqualTo(committed);
                }
                unfinished.getConnection().rollback();
            }
        }
    }

    private int rowsIn(String name) {
        try (var database = open(name)) {
            return JdbcClient.create(database)
                    .sql("select count(*) from note")
                    .query(Integer.class)
                    .single();
        }
    }

    /** H2 reuses the file's space after 45 seconds, and here at once. */
    private SingleConnectionDataSource open(String name) {
        return new SingleConnectionDataSource(
                "jdbc:h2:file:" + folder.resolve(name) + ";WRITE_DELAY=0;RETENTION_TIME=0", true);
    }
}
