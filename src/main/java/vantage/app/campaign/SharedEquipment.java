package vantage.app.campaign;

import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;

/**
 * The equipment, people, rates and weights that are kept in forms. Every campaign is planned with them as they stand,
 * unless it was given a file of its own.
 */
public final class SharedEquipment {
    /** Stands for the file's name, in a campaign's terms and in messages. */
    public static final String NAME = "The shared equipment";

    private final JdbcClient sql;
    private final TransactionTemplate transactions;

    /** The text of an institution's file. Version 0 was never saved, and is that of the last campaign planned. */
    public record Version(long number, String text) {}

    SharedEquipment(JdbcClient sql, TransactionTemplate transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    public Version current() {
        return saved().orElseGet(() -> new Version(
                0,
                sql.sql("""
                                select content from campaign_file join campaign on id = campaign_id
                                where not is_rules order by planned_at desc limit 1""").query((row, number) -> row.getString(1)).optional().orElse("")));
    }

    /**
     * Saves a text in place of the version that it was made from. Campaigns whose own file says just what that version
     * said take it up too.
     *
     * @throws BadInputException if somebody has saved another in the meantime
     */
    public synchronized void replace(long version, String text, String who) {
        Version before = still(version);
        transactions.executeWithoutResult(transaction -> {
            sql.sql("insert into shared_equipment values (?, ?, ?, current_timestamp)")
                    .params(version + 1, text, who)
                    .update();
            sql.sql("update campaign_file set name = ? where not is_rules and content = ?")
                    .params(NAME, before.text)
                    .update();
        });
    }

    /** The current version, which must be this one. */
    public Version still(long version) {
        Version current = current();
        if (current.number != version) {
            throw new BadInputException("Somebody has changed the equipment, people or rates since you opened them."
                    + " Open them again, and make your change once more.");
        }
        return current;
    }

    /** The file that a campaign with these is planned with. */
    Map<String, String> inPlaceOf(Map<String, String> own) {
        return own.isEmpty() || own.containsKey(NAME)
                ? saved().map(each -> Map.of(NAME, each.text)).orElse(own)
                : own;
    }

    private Optional<Version> saved() {
        return sql.sql("select version, content from shared_equipment order by version desc limit 1")
                .query((row, number) -> new Version(row.getLong(1), row.getString(2)))
                .optional();
    }
}
