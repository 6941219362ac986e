package vantage.app.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;

/** The database and the file store of a {@link DataFolder}, in the folder itself or on its {@link Servers}. */
@Configuration(proxyBeanMethods = false)
@Import({Digitisations.class, Receipts.class})
public class Storage implements SmartInitializingSingleton, DisposableBean {
    private final OwnDatabase own;
    private final @Nullable Postgres server;
    private final HikariDataSource database;
    private final Installation installation;
    private Tenancy tenancy = new Tenancy();

    Storage(DataFolder data) throws IOException, SQLException {
        own = new OwnDatabase(data);
        Servers.Database shared = data.servers().database();
        if (shared != null && own.isInUse()) {
            throw new BadInputException("The data folder " + data.path() + " holds its own database, so "
                    + Servers.DATABASE + " must not be set for it. To move it, restore a backup into a new folder.");
        }
        server = shared == null ? null : new Postgres(shared);
        database = server == null ? own.open() : server.pool(data);
        installation = new Installation(data, database, server == null ? own::upgrade : Runnable::run);
        try {
            if (server != null && !data.isOfAWorker()) {
                tenancy = new Tenancy(server);
            }
            installation.recognise();
            installation.moveIn();
        } catch (IOException | SQLException | RuntimeException failure) {
            destroy();
            SQLException cause = ExceptionUtils.throwableOfType(failure, SQLException.class);
            if (server != null && failure instanceof FlywayException && cause != null && Postgres.isForbidden(cause)) {
                throw server.refusal(cause);
            }
            throw failure;
        }
    }

    /** Runs when every bean is made, and so after the process engine has made its tables too. */
    @Override
    public void afterSingletonsInstantiated() {
        installation.openToWorkers();
        if (server == null) {
            Uncheck.run(own::finish);
        }
    }

    /** Any of the beans may have failed before these two became beans. */
    @Override
    public final void destroy() {
        tenancy.close();
        database.close();
        own.close();
    }

    @Bean
    HikariDataSource database() {
        return database;
    }

    @Bean
    Installation installation() {
        return installation;
    }

    @Bean
    Tenancy tenancy() {
        return tenancy;
    }

    /** A worker has by now learnt from the database whose files it should find. */
    @Bean
    FileStore fileStore(DataFolder data) throws IOException {
        return new FileStore(data);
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
