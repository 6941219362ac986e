package vantage.app.service;

import java.util.concurrent.CompletableFuture;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import vantage.app.BadInputException;
import vantage.app.production.Background;
import vantage.app.storage.DataFolder;
import vantage.app.storage.Servers;

/** A machine that only makes models, for a service whose database and file store it shares. It listens on no port. */
public final class WorkerNode implements AutoCloseable {
    private final AnnotationConfigApplicationContext beans = new AnnotationConfigApplicationContext();

    private WorkerNode() {}

    /** Refuses settings under which no other machine could be reached. */
    public static void check(Servers servers) {
        if (servers.database() == null) {
            throw new BadInputException(
                    "A worker cannot share the database in a data folder (H2), which only one process"
                            + " can open. Run the service on PostgreSQL, and give the worker the same "
                            + Servers.DATABASE + ".");
        }
        if (servers.store() == null) {
            throw new BadInputException("A worker cannot read the files in the service's data folder. Run the service"
                    + " with a file store, and give the worker the same " + Servers.STORE + ".");
        }
    }

    /** Returns once it takes steps. The folder must have been opened for a worker. */
    public static WorkerNode start(DataFolder data) {
        var node = new WorkerNode();
        node.beans.getBeanFactory().registerSingleton("dataFolder", data);
        node.beans.register(LogFile.class, Background.class);
        node.beans.refresh();
        return node;
    }

    /** Completes, with the reason, when it may take no more steps. */
    public CompletableFuture<String> dismissal() {
        return beans.getBean(Background.class).dismissal();
    }

    /** The running step is handed back. */
    @Override
    public void close() {
        beans.close();
    }
}
