package vantage.app.custody;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Every time that an object left its store. */
@Component
final class CheckOutTable {
    private final JdbcClient sql;

    CheckOutTable(JdbcClient sql) {
        this.sql = sql;
    }

    Optional<CheckOut> open(String number) {
        return sql.sql("select * from check_out where out_now = ?")
                .param(number)
                .query(CheckOutTable::read)
                .optional();
    }

    /** Longest out first. */
    List<CheckOut> allOpen() {
        return sql.sql("select * from check_out where out_now >= '' order by id")
                .query(CheckOutTable::read)
                .list();
    }

    List<CheckOut> of(String number) {
        return sql.sql("select * from check_out where identifier = ? order by id")
                .param(number)
                .query(CheckOutTable::read)
                .list();
    }

    /** False if the object is out already. */
    boolean add(String number, String holderId, String holder, String place, String condition) {
        try {
            sql.sql("""
                            insert into check_out (identifier, out_now, holder_id, holder, place, condition_before, taken_at)
                            values (?, ?, ?, ?, ?, ?, current_timestamp)""")
                    .params(number, number, holderId, holder, place, condition)
                    .update();
            return true;
        } catch (DuplicateKeyException out) {
            return false;
        }
    }

    /** False if the object is not out. */
    boolean close(String number, String who, String condition) {
        return sql.sql("""
                        update check_out set out_now = null, returner = ?, condition_after = ?, returned_at = current_timestamp
                        where out_now = ?""").params(who, condition, number).update() > 0;
    }

    private static CheckOut read(ResultSet row, int place) throws SQLException {
        return new CheckOut(
                row.getLong("id"),
                row.getString("identifier"),
                row.getString("holder_id"),
                row.getString("holder"),
                row.getString("place"),
                row.getString("condition_before"),
                Moments.in(row, "taken_at"),
                Moments.statement(row, "condition_after", "returner", "returned_at"));
    }
}
