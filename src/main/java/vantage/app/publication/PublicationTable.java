package vantage.app.publication;

import static vantage.app.inventory.words.Words.plain;
import static vantage.app.publication.Visibility.PUBLIC;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.files.NaturalOrder;
import vantage.ontology.Addresses;
import vantage.ontology.account.ObjectDescription;

/** Writes the rows of {@code publication}. Every change gives a new datestamp, and a new edition for the records to follow. */
final class PublicationTable {
    private static final String CHANGE = "update publication set changed_at = :now, edition = edition + 1";
    private static final String NOTE_GONE = ", gone_at = case when " + PUBLIC + " then :now else gone_at end";

    private final JdbcClient sql;
    private final TransactionTemplate transactions;

    /** What the records of an approved object must be made from. */
    record Edition(String key, String digitisationId, long number) {}

    PublicationTable(JdbcClient sql, TransactionTemplate transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    /** Runs a change in a transaction during which nobody else can change the object, and gives it the object's key. */
    void change(String number, Consumer<String> change) {
        String key = Addresses.segment(number);
        enter(key, number);
        transactions.executeWithoutResult(transaction -> {
            sql.sql("select edition from publication where public_key = ? for update")
                    .param(key)
                    .query(Long.class)
                    .single();
            change.accept(key);
        });
    }

    void describe(String key, ObjectDescription description) {
        changing(key, ", title = :title, words = :words")
                .param("title", Objects.toString(description.title(), ""))
                .param("words", Search.textOf(description))
                .update();
    }

    /** Notes the moment if this takes the object from the public's sight. */
    void allow(String key, Access access, @Nullable LocalDate embargoUntil) {
        changing(key, NOTE_GONE + ", access = :access, embargo_until = :embargo")
                .param("access", access.name())
                .param(
                        "embargo",
                        embargoUntil == null
                                ? null
                                : embargoUntil.atStartOfDay().atOffset(ZoneOffset.UTC))
                .update();
    }

    /** False, with nothing changed, when a digitisation that was begun later is there already. */
    boolean replaceModel(String key, String digitisationId, @Nullable String campaign) {
        return sql.sql(CHANGE + """
                                , digitisation_id = :id, campaign = :campaign where public_key = :key and not exists (
                                select 1 from digitisation held, digitisation offered
                                where held.id = publication.digitisation_id and offered.id = :id
                                and held.begun_at > offered.begun_at)""")
                        .param("now", Visibility.now())
                        .param("key", key)
                        .param("id", digitisationId)
                        .param("campaign", campaign)
                        .update()
                == 1;
    }

    /** Makes the object a draft again, and notes the moment if this takes it from the public's sight. */
    void removeModel(String key) {
        changing(key, NOTE_GONE + ", digitisation_id = null").update();
    }

    void changeAll() {
        sql.sql(CHANGE).param("now", Visibility.now()).update();
    }

    Edition latest(String key) {
        return sql.sql("select digitisation_id, edition from publication where public_key = ?")
                .param(key)
                .query((row, place) -> new Edition(key, row.getString("digitisation_id"), row.getLong("edition")))
                .single();
    }

    /** The next approved object after this key whose stored records are behind. */
    Optional<String> nextBehind(String key) {
        return sql.sql("""
                        select public_key from publication where public_key > ? and digitisation_id is not null
                        and recorded <> edition order by public_key limit 1""")
                .param(key)
                .query((row, place) -> row.getString("public_key"))
                .optional();
    }

    /** False, with nothing changed, when the object has changed again meanwhile. */
    boolean recorded(Edition edition, String tiers) {
        return sql.sql("update publication set recorded = edition, tiers = ? where public_key = ? and edition = ?")
                        .params(tiers, edition.key(), edition.number())
                        .update()
                == 1;
    }

    private JdbcClient.StatementSpec changing(String key, String assignments) {
        return sql.sql(CHANGE + assignments + " where public_key = :key")
                .param("now", Visibility.now())
                .param("key", key);
    }

    private void enter(String key, String number) {
        try {
            sql.sql("""
                            insert into publication (public_key, identifier, access, title, words, changed_at, edition, recorded,
                            sort_key)
                            select cast(:key as varchar), cast(:number as varchar), 'OPEN', '', '', current_timestamp, 1, 0,
                            cast(:sortKey as varchar)
                            where not exists (select 1 from publication where public_key = :key)""")
                    .param("key", key)
                    .param("number", number)
                    .param("sortKey", NaturalOrder.padded(plain(number)))
                    .update();
        } catch (DuplicateKeyException enteredMeanwhile) {
            // Someone else has just made the same row, which serves as well.
        }
    }
}
