package vantage.processes;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.sql.DataSource;
import org.camunda.bpm.engine.ProcessEngine;
import org.camunda.bpm.engine.ProcessEngineException;

/**
 * Reads positions straight from the engine's tables. Its query API needs several queries for each process, and gives no
 * activity together with its business key.
 */
final class Positions {
    private static final String QUERY = """
            select process.BUSINESS_KEY_, activity.ACT_ID_, activity.ACT_NAME_, task.RETRIES_, task.ERROR_MSG_,
                task.WORKER_ID_,
                coalesce(process.END_TIME_, activity.START_TIME_, process.START_TIME_) as since
            from ACT_HI_PROCINST process
            left join ACT_HI_ACTINST activity on activity.PROC_INST_ID_ = process.ID_
                and (activity.END_TIME_ is null or activity.ACT_TYPE_ = 'noneEndEvent')
            left join ACT_RU_EXT_TASK task on task.EXECUTION_ID_ = activity.EXECUTION_ID_
            where\s""";

    private static final Map<String, Standing> STANDINGS = Map.of(
            Names.SCANS_WAIT,
            Standing.AWAITING_SCANS,
            Names.CHECK_TASK,
            Standing.IN_DOUBT,
            Names.REVIEW_TASK,
            Standing.AWAITING_REVIEW,
            Names.REWORK_TASK,
            Standing.SENT_BACK,
            Names.PUBLISH_TASK,
            Standing.PUBLISHING,
            Names.FINISHED_END,
            Standing.FINISHED,
            Names.REFUSED_END,
            Standing.REFUSED,
            Names.WITHDRAWN_END,
            Standing.REJECTED,
            "",
            Standing.REJECTED);

    private final DataSource database;

    /** The engine's own data source joins the caller's transaction. */
    Positions(ProcessEngine engine) {
        database = engine.getProcessEngineConfiguration().getDataSource();
    }

    Optional<Position> of(String id) {
        return Optional.ofNullable(read("process.BUSINESS_KEY_ = ?", id).get(id));
    }

    Map<String, Position> ofAllDigitisations() {
        return read("process.PROC_DEF_KEY_ = ?", Names.OBJECT_PROCESS);
    }

    private Map<String, Position> read(String condition, String value) {
        Map<String, Position> positions = new HashMap<>();
        try (Connection connection = database.getConnection();
                PreparedStatement query = connection.prepareStatement(QUERY + condition)) {
            query.setString(1, value);
            for (ResultSet row = query.executeQuery(); row.next(); ) {
                positions.put(row.getString("BUSINESS_KEY_"), positionOf(row));
            }
        } catch (SQLException e) {
            throw new ProcessEngineException("the positions could not be read", e);
        }
        return positions;
    }

    private static Position positionOf(ResultSet row) throws SQLException {
        String activityId = Objects.toString(row.getString("ACT_ID_"), "");
        boolean failed = Objects.equals(row.getObject("RETRIES_", Integer.class), 0);
        return new Position(
                failed ? Standing.FAILED : STANDINGS.getOrDefault(activityId, Standing.COMPUTING),
                activityId,
                Objects.toString(row.getString("ACT_NAME_"), ""),
                row.getTimestamp("since").toInstant(),
                failed || Locks.RESTING.equals(row.getString("WORKER_ID_")) ? row.getString("ERROR_MSG_") : null);
    }
}
