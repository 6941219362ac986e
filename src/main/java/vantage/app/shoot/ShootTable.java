package vantage.app.shoot;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.rules.camera.Way;

@Component
final class ShootTable {
    private final JdbcClient sql;
    private final TransactionTemplate transactions;

    ShootTable(JdbcClient sql, TransactionTemplate transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    Optional<Brief> brief(String number) {
        return sql.sql("select * from shoot_brief where identifier = ?")
                .param(number)
                .query((row, at) -> new Brief(
                        Way.valueOf(row.getString("way")),
                        row.getDouble("size_mm"),
                        row.getDouble("detail_mm"),
                        row.getDouble("megapixels"),
                        row.getDouble("focal_mm")))
                .optional();
    }

    synchronized void keep(String number, Brief brief) {
        transactions.executeWithoutResult(transaction -> {
            sql.sql("delete from shoot_brief where identifier = ?")
                    .param(number)
                    .update();
            sql.sql("insert into shoot_brief values (?, ?, ?, ?, ?, ?)")
                    .params(
                            number,
                            brief.way().name(),
                            brief.sizeMm(),
                            brief.detailMm(),
                            brief.megapixels(),
                            brief.focalMm())
                    .update();
        });
    }

    /** Empty unless the last check was of this state. */
    Optional<List<String>> missing(String number, String state) {
        return sql.sql("select missing from shoot_check where identifier = ? and state = ?")
                .params(number, state)
                .query((row, at) -> row.getString("missing").lines().toList())
                .optional();
    }

    synchronized void keep(String number, String state, List<String> missing) {
        String lines = missing.stream().map(each -> each.replaceAll("\\R", " ")).collect(Collectors.joining("\n"));
        transactions.executeWithoutResult(transaction -> {
            sql.sql("delete from shoot_check where identifier = ?")
                    .param(number)
                    .update();
            sql.sql("insert into shoot_check values (?, ?, ?)")
                    .params(number, state, lines)
                    .update();
        });
    }
}
