package vantage.processes;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import javax.sql.DataSource;
import org.camunda.bpm.engine.ProcessEngine;
import org.camunda.bpm.engine.ProcessEngineConfiguration;
import org.camunda.bpm.engine.ProcessEngineException;
import org.camunda.bpm.engine.impl.persistence.StrongUuidGenerator;
import org.springframework.transaction.PlatformTransactionManager;

/** Sets up the Camunda engine, with nothing switched on that the diagrams do not use. */
final class Engines {
    private Engines() {}

    /** Makes the engine's tables where they are missing, and deploys each diagram that has changed. */
    static ProcessEngine start(DataSource database, PlatformTransactionManager transactions) {
        ProcessEngine engine = build(database, transactions, ProcessEngineConfiguration.DB_SCHEMA_UPDATE_TRUE);
        // Without it, the look for an object's next step would read every task that waits.
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("create index if not exists task_by_process on ACT_RU_EXT_TASK (PROC_INST_ID_)");
        } catch (SQLException e) {
            throw new ProcessEngineException("the tasks could not be indexed", e);
        }
        deploy(engine);
        return engine;
    }

    static void deploy(ProcessEngine engine) {
        engine.getRepositoryService()
                .createDeployment()
                .name("vantage")
                .enableDuplicateFiltering(true)
                .addClasspathResource(CampaignFlow.DIAGRAM)
                .addClasspathResource(Names.OBJECT_DIAGRAM)
                .addClasspathResource(Names.CAPTURE_DIAGRAM)
                .deploy();
    }

    /** Takes the tables and the diagrams as they are. */
    static ProcessEngine join(DataSource database, PlatformTransactionManager transactions) {
        return build(database, transactions, ProcessEngineConfiguration.DB_SCHEMA_UPDATE_FALSE);
    }

    private static ProcessEngine build(DataSource database, PlatformTransactionManager transactions, String update) {
        var settings = new LeanConfiguration();
        settings.setDataSource(database);
        settings.setTransactionManager(transactions);
        settings.setDatabaseSchemaUpdate(update);
        settings.setHistory(ProcessEngineConfiguration.HISTORY_ACTIVITY);
        // History is kept for good, so no row needs a date for its removal.
        settings.setHistoryRemovalTimeStrategy(ProcessEngineConfiguration.HISTORY_REMOVAL_TIME_STRATEGY_NONE);
        settings.setHistoryCleanupStrategy(ProcessEngineConfiguration.HISTORY_CLEANUP_STRATEGY_END_TIME_BASED);
        settings.setIdGenerator(new StrongUuidGenerator());
        settings.setJobExecutorActivate(false);
        settings.setMetricsEnabled(false);
        settings.setTaskMetricsEnabled(false);
        settings.setCmmnEnabled(false);
        settings.setDmnEnabled(false);
        settings.setDbIdentityUsed(false);
        return inAnyLocale(settings);
    }

    /** On PostgreSQL, Camunda looks for its tables by names that it puts in lower case, which Turkish does in its own way. */
    private static synchronized ProcessEngine inAnyLocale(ProcessEngineConfiguration settings) {
        Locale own = Locale.getDefault();
        if ("I".toLowerCase(own).equals("i")) {
            return settings.buildProcessEngine();
        }
        Locale.setDefault(Locale.ROOT);
        try {
            return settings.buildProcessEngine();
        } finally {
            Locale.setDefault(own);
        }
    }
}
