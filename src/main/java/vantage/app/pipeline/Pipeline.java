package vantage.app.pipeline;

import javax.sql.DataSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.PlatformTransactionManager;
import vantage.app.storage.DataFolder;
import vantage.app.storage.Storage;
import vantage.app.storage.Tenancy;
import vantage.processes.Workflow;

/** The beans that digitising needs, and no others. The context must be given the open data folder. */
@Configuration(proxyBeanMethods = false)
@Import({Storage.class, Ledger.class, Steps.class, Digitiser.class})
public class Pipeline {
    @Bean
    Workflow workflow(DataSource database, PlatformTransactionManager transactions, DataFolder data, JdbcClient sql) {
        return data.isOfAWorker()
                ? Workflow.joining(database, transactions, id -> Tenancy.tell(sql, id))
                : new Workflow(database, transactions);
    }
}
