package vantage.app.capture;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.capture.account.Comparison;

/** The views that guidance has saved, from the receipts of the models that were made of guided captures. */
@Component
public final class Savings {
    private final JdbcClient sql;

    /**
     * The sum for some objects.
     *
     * @param evenSpread the views that an even spread would need to measure as much; an estimate for a real rig
     */
    public record Views(int objects, int taken, int evenSpread) {
        public static Views sum(Collection<Views> all) {
            return all.stream()
                    .reduce(
                            new Views(0, 0, 0),
                            (a, b) -> new Views(a.objects + b.objects, a.taken + b.taken, a.evenSpread + b.evenSpread));
        }

        /** Below zero if the guide did worse. */
        public int saved() {
            return evenSpread - taken;
        }
    }

    Savings(JdbcClient sql) {
        this.sql = sql;
    }

    /** By accession number, for each object's latest guided capture that became a model. One query. */
    public Map<String, Views> byObject() {
        Map<String, Views> latest = new HashMap<>();
        sql.sql("""
                        select museum_object.identifier, guided.amount as taken, spread.amount as even_spread
                        from figure spread
                        join figure guided on guided.task_id = spread.task_id and guided.label = ?
                        join receipt on receipt.task_id = spread.task_id
                        join digitisation on digitisation.id = receipt.digitisation_id
                        join museum_object on museum_object.id = digitisation.object_id
                        where spread.label = ? and museum_object.identifier is not null
                        order by receipt.id""").params(Comparison.GUIDED, Comparison.EVEN_SPREAD).query(row -> {
            latest.put(
                    Objects.requireNonNull(row.getString("identifier")),
                    new Views(1, row.getInt("taken"), row.getInt("even_spread")));
        });
        return latest;
    }
}
