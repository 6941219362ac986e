package vantage.app.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** The database and the file store of a {@link DataFolder}. */
@Configuration(proxyBeanMethods = false)
@Import({FileStore.class, Digitisations.class, Receipts.class})
public class Storage {
    private static final String DATABASE = "vantage";

    /** Without the first, a killed process loses commits. */
    private static final String H2_SETTINGS = ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0";

    private final Path folder;

    /** H2 cannot make tables in a transaction. While this file exists, the database has only some of them, and no work. */
    private final Path unfinished;

    Storage(DataFolder data) {
        folder = data.path().toAbsolutePath();
        unfinished = folder.resolve(DATABASE + ".unfinished");
    }

    @Bean
    HikariDataSource database() throws IOException {
        Path file = folder.resolve(DATABASE + ".mv.db");
        if (Files.exists(unfinished)) {
            Files.deleteIfExists(file);
        } else if (Files.notExists(file)) {
            Files.createFile(unfinished);
        }
        Recovery.of(file);
        var database = new HikariDataSource();
        database.setJdbcUrl("jdbc:h2:file:" + folder.resolve(DATABASE) + H2_SETTINGS);
        database.setMinimumIdle(1);
        Flyway.configure().dataSource(database).load().migrate();
        return database;
    }

    /** Runs when every bean is made, and so after the process engine has made its tables too. */
    @Bean
    SmartInitializingSingleton databaseFinished() {
        return () -> {
            try {
                Files.deleteIfExists(unfinished);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    @Bean
    JdbcClient sql(DataSource database) {
        return JdbcClient.create(database);
    }

    @Bean
    JdbcTransactionManager transactionManager(DataSource database) {
        return new JdbcTransactionManager(database);
    }

    @Bean
    TransactionTemplate transactions(JdbcTransactionManager transactionManager) {
        return new TransactionTemplate(transactionManager);
    }
}
