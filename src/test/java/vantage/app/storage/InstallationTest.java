package vantage.app.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.function.FailableConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.ApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.FileSystemUtils;
import vantage.app.BadInputException;
import vantage.app.storage.DataFolder.Use;

class InstallationTest {
    @TempDir
    Path home;

    @Test
    void aFolderOpensOnlyAgainstItsOwnDatabase() throws Exception {
        Map<String, String> own = TestServers.newDatabase();
        Map<String, String> empty = TestServers.newDatabase();
        with("service", Use.WORK, own, beans -> {});

        assertRefused("service", Use.WORK, Map.of(), "keeps its records in PostgreSQL");
        assertRefused("service", Use.WORK, empty, "is empty, but the data folder");
        assertRefused("other", Use.WORK, own, "belongs to another data folder");
        assertRefused("worker", Use.WORKER, empty, "is not set up yet");
        assertThat(sql(empty)
                        .sql("select count(*) from pg_stat_user_tables")
                        .query()
                        .singleValue())
                .isEqualTo(0L);
        sql(empty).sql("create table payroll (id int)").update();
        assertRefused("other", Use.WORK, empty, "holds the tables of something else");
        Map<String, String> mistyped = new HashMap<>(own);
        mistyped.put(Servers.PASSWORD, "not the password");
        assertRefused("service", Use.WORK, mistyped, "does not let the user vantage in");
        assertRefused("service", Use.WORKER, own, "Give each worker a folder of its own");
        assertRefused("worker", Use.WORK, own, "is a worker's folder");
        with("service", Use.WORK, own, beans -> {});
    }

    @Test
    void aFolderWithItsOwnDatabaseNeitherLeavesItNorStartsAnEmptyOne() throws Exception {
        with("service", Use.WORK, Map.of(), beans -> {});
        Files.delete(home.resolve("service/vantage.mv.db"));

        assertRefused("service", Use.WORK, Map.of(), "should hold the database");
        assertRefused("service", Use.WORK, TestServers.newDatabase(), "holds its own database");
    }

    @Test
    void aDatabaseOfAnotherVersionIsRefusedAndARunningWorkerLearnsOfIt() throws Exception {
        Map<String, String> settings = TestServers.newDatabaseAndStore();
        with("service", Use.WORK, settings, beans -> {});
        with("worker", Use.WORKER, settings, beans -> {
            assertThat(beans.getBean(Installation.class).mismatch()).isEmpty();
            sql(settings).sql("update installation set edition = 'Vantage 99'").update();
            assertThat(beans.getBean(Installation.class).mismatch()).isPresent();
        });
        assertRefused("worker", Use.WORKER, settings, "is served by Vantage 99");

        sql(settings).sql("update installation set format = format + 1").update();
        assertRefused("service", Use.WORK, settings, "newer Vantage");
        sql(settings).sql("update installation set format = format - 1").update();
        sql(settings)
                .sql(
                        "insert into flyway_schema_history values (999, '999', 'later', 'SQL', 'V999', 1, 'a', now(), 1, true)")
                .update();
        assertRefused("service", Use.WORK, settings, "newer Vantage");
    }

    @Test
    void theTenantKeepsACopyOfItsFolderOutAndHearsOfMovesAcrossALostConnection() throws Exception {
        Map<String, String> settings = TestServers.newDatabase();
        BlockingQueue<String> heard = new LinkedBlockingQueue<>();
        with("service", Use.WORK, settings, beans -> {
            copyLabel("service", "copy");
            assertRefused("copy", Use.WORK, settings, "Another Vantage is serving");
            beans.getBean(Tenancy.class).listen(new Tenancy.Listener() {
                @Override
                public void moved(String digitisationId) {
                    heard.add(digitisationId);
                }

                @Override
                public void missedSome() {
                    heard.add("anything");
                }
            });

            sql(settings).sql("""
                            select pg_terminate_backend(pid) from pg_stat_activity
                            where datname = current_database() and application_name = 'Vantage'""").query(row -> {});
            assertThat(heard.poll(1, TimeUnit.MINUTES)).isEqualTo("anything");
            Tenancy.tell(sql(settings), "one");
            assertThat(heard.poll(1, TimeUnit.MINUTES)).isEqualTo("one");
        });
        FileSystemUtils.deleteRecursively(home.resolve("service"));
        with("copy", Use.WORK, settings, beans -> {});
    }

    private void copyLabel(String from, String to) throws IOException {
        Files.copy(
                home.resolve(from).resolve(DataFolder.LABEL),
                Files.createDirectory(home.resolve(to)).resolve(DataFolder.LABEL));
    }

    private static JdbcClient sql(Map<String, String> settings) {
        return JdbcClient.create(TestServers.connect(settings));
    }

    private void assertRefused(String folder, Use use, Map<String, String> settings, String words) {
        assertThatThrownBy(() -> with(folder, use, settings, beans -> {})).satisfies(failure -> {
            assertThat(ExceptionUtils.throwableOfType(failure, BadInputException.class))
                    .as(failure.toString())
                    .hasMessageContaining(words);
            assertThat(ExceptionUtils.getStackTrace(failure))
                    .doesNotContain(settings.getOrDefault(Servers.PASSWORD, "no password"));
        });
    }

    private void with(
            String folder, Use use, Map<String, String> settings, FailableConsumer<ApplicationContext, Exception> test)
            throws Exception {
        try (DataFolder data = DataFolder.open(home.resolve(folder), use, Servers.of(settings));
                var beans = TestServers.storageOf(data)) {
            test.accept(beans);
        }
    }
}
