package vantage.app.task;

import java.util.HashMap;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.web.Caller;

/** The claims on tasks, by the task's id. */
@Component
final class ClaimTable {
    private final JdbcClient sql;

    ClaimTable(JdbcClient sql) {
        this.sql = sql;
    }

    Map<String, Claim> all() {
        Map<String, Claim> claims = new HashMap<>();
        sql.sql("select * from task_claim").query(row -> {
            claims.put(
                    row.getString("task_id"),
                    new Claim(
                            row.getString("person_id"),
                            row.getString("person"),
                            row.getTimestamp("taken_at").toInstant()));
        });
        return claims;
    }

    void add(String taskId, Caller caller) {
        sql.sql("insert into task_claim values (?, ?, ?, current_timestamp)")
                .params(taskId, caller.id(), caller.name())
                .update();
    }

    void remove(String taskId) {
        sql.sql("delete from task_claim where task_id = ?").param(taskId).update();
    }
}
