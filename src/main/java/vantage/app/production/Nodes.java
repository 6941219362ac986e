package vantage.app.production;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.storage.DataFolder;
import vantage.ontology.account.Stage;
import vantage.processes.Node;

/** The machines that share a database: how large each is, and how far it has got. A machine alone keeps no such list. */
final class Nodes {
    private static final String SEEN_WITHIN = " seen_at > current_timestamp - ? * interval '1' second";

    /** For so many locks' lengths a silent node still counts, so that its restart makes no incident of large steps. */
    private static final int REMEMBERED_LOCKS = 5;

    private final JdbcClient sql;
    private final Node own;
    private final boolean isWorker;
    private final boolean sparesItself;

    Nodes(JdbcClient sql, DataFolder data) {
        this.sql = sql;
        isWorker = data.isOfAWorker();
        Duration lock = data.servers().lock();
        own = new Node(
                        data.node(),
                        Runtime.getRuntime().maxMemory(),
                        lock,
                        data.servers().database() == null)
                .givingUpAfter(data.servers().stall());
        sparesItself = !isWorker && !own.alone() && data.servers().modelsOnWorkers();
    }

    Node own() {
        return own;
    }

    /** Whether this machine only computes, and another holds the data folder. */
    boolean isWorker() {
        return isWorker;
    }

    void report(@Nullable Running running) {
        sql.sql("""
                        insert into node values (?, ?, current_timestamp, ?, ?, ?)
                        on conflict (id) do update set memory_bytes = excluded.memory_bytes, seen_at = excluded.seen_at,
                            digitisation_id = excluded.digitisation_id, stage = excluded.stage, share = excluded.share""")
                .params(own.id(), own.memoryBytes())
                .param(running == null ? null : running.digitisationId())
                .param(running == null ? null : running.stage().name())
                .param(running == null ? null : running.share())
                .update();
    }

    /** The step of this digitisation that another machine last said it was computing. */
    Optional<Running> runningElsewhere(String digitisationId) {
        return own.alone()
                ? Optional.empty()
                : sql.sql("select stage, share from node where digitisation_id = ? and id <> ? and" + SEEN_WITHIN
                                + " order by seen_at desc limit 1")
                        .params(digitisationId, own.id(), own.lock().toSeconds())
                        .query((row, number) -> new Running(
                                digitisationId, Stage.valueOf(row.getString("stage")), row.getDouble("share")))
                        .optional();
    }

    /** This node as a maker of models, which the service may be told to leave to the workers while there are any. */
    Node modeller() {
        return sparesItself ? own.behind(this::largestOtherBytes) : own;
    }

    /** Strikes off those that have long been silent, and gives the heap of the largest that is left. */
    long largestMemoryBytes() {
        sql.sql("delete from node where not" + SEEN_WITHIN)
                .param(REMEMBERED_LOCKS * own.lock().toSeconds())
                .update();
        return Math.max(own.memoryBytes(), largestOtherBytes().orElse(0));
    }

    private OptionalLong largestOtherBytes() {
        return sql
                .sql("select memory_bytes from node where id <> ?")
                .param(own.id())
                .query((row, number) -> row.getLong(1))
                .list()
                .stream()
                .mapToLong(Long::longValue)
                .max();
    }
}
