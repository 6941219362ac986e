package vantage.app.campaign;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.support.TransactionTemplate;

/** Writes many rows with one statement, in transactions of a bounded size. */
public final class Batches {
    private static final int ROWS = 1000;

    private final JdbcTemplate sql;
    private final TransactionTemplate transactions;

    Batches(DataSource database, TransactionTemplate transactions) {
        this.sql = new JdbcTemplate(database);
        this.transactions = transactions;
    }

    /** Inside the caller's transaction, if there is one. */
    public <T> void update(String statement, List<T> rows, Function<T, @Nullable Object[]> parameters) {
        split(rows, ROWS)
                .forEach(batch -> transactions.executeWithoutResult(transaction -> sql.batchUpdate(
                        statement, batch.stream().map(parameters).toList())));
    }

    public static <T> Stream<List<T>> split(List<T> all, int size) {
        return IntStream.iterate(0, from -> from < all.size(), from -> from + size)
                .mapToObj(from -> all.subList(from, Math.min(from + size, all.size())));
    }
}
