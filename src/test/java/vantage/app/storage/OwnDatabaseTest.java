package vantage.app.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

class OwnDatabaseTest {
    @Test
    void anUpgradeCountsWholeOrNotAtAll(@TempDir Path folder) throws IOException {
        try (DataFolder data = DataFolder.open(folder, DataFolder.Use.WORK, Servers.NONE)) {
            opened(data, (own, sql) -> {
                sql.sql("create table pot (name varchar) as select 'jug'").update();
                Uncheck.run(own::finish);
                own.upgrade(() -> sql.sql("update pot set name = 'oinochoe'").update());
            });
            opened(
                    data,
                    (own, sql) -> assertThatThrownBy(() -> own.upgrade(() -> {
                                sql.sql("drop table pot").update();
                                sql.sql("create table half a table").update();
                            }))
                            .isInstanceOf(DataAccessException.class));

            opened(
                    data,
                    (own, sql) -> assertThat(sql.sql("select name from pot")
                                    .query(String.class)
                                    .list())
                            .containsExactly("oinochoe"));
            assertThat(folder).isDirectoryNotContaining("glob:**upgrade*");
        }
    }

    private static void opened(DataFolder data, BiConsumer<OwnDatabase, JdbcClient> work) throws IOException {
        var own = new OwnDatabase(data);
        try (HikariDataSource pool = own.open()) {
            work.accept(own, JdbcClient.create(pool));
        } finally {
            own.close();
        }
    }
}
