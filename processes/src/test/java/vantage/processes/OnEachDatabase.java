package vantage.processes;

import com.zaxxer.hikari.HikariDataSource;
import java.util.EnumMap;
import java.util.Map;
import org.camunda.bpm.engine.ProcessEngine;
import org.camunda.bpm.engine.impl.util.ClockUtil;
import org.camunda.bpm.engine.runtime.ProcessInstance;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.support.JdbcTransactionManager;

/** Runs a class of tests on each kind of database. All share its engine, since one takes seconds to start. */
@ParameterizedClass(name = "on {0}")
@MethodSource("vantage.processes.Database#available")
abstract class OnEachDatabase {
    private static final Map<Database, Started> STARTED = new EnumMap<>(Database.class);

    @Parameter
    Database kind;

    ProcessEngine engine;
    JdbcTransactionManager transactions;
    Workflow workflow;

    private record Started(ProcessEngine engine, JdbcTransactionManager transactions, Workflow workflow) {}

    @BeforeEach
    void findEngine() {
        Started started = STARTED.computeIfAbsent(kind, each -> {
            HikariDataSource database = each.createEmpty();
            var manager = new JdbcTransactionManager(database);
            ProcessEngine made = Engines.start(database, manager);
            return new Started(made, manager, new Workflow(made, manager));
        });
        engine = started.engine();
        transactions = started.transactions();
        workflow = started.workflow();
    }

    /** A shift would take up whatever another test has left. */
    @AfterEach
    void endEveryProcess() {
        ClockUtil.reset();
        for (ProcessInstance process :
                engine.getRuntimeService().createProcessInstanceQuery().list()) {
            engine.getRuntimeService().deleteProcessInstance(process.getId(), "tested");
        }
    }
}
