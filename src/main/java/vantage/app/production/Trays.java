package vantage.app.production;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.files.Content;
import vantage.app.storage.FileStore;

/** Gathers uploads, which come one at a time, until a person says that they are all there. */
final class Trays {
    private static final String ONE = " where identifier = ? and tray = ?";

    private final JdbcClient sql;
    private final FileStore store;
    private final TransactionTemplate transactions;

    /**
     * One of an object's trays.
     *
     * @param atFirst what it holds until it is first changed
     */
    record Tray(String number, String name, Supplier<List<TrayFile>> atFirst) {}

    Trays(JdbcClient sql, FileStore store, TransactionTemplate transactions) {
        this.sql = sql;
        this.store = store;
        this.transactions = transactions;
    }

    /** Stores a file unaltered. It is in no tray yet, but is entered as the object's, so that it can be erased. */
    TrayFile keep(String number, String name, Path file) {
        FileStore.Stored stored = store.put(Content.ofFile(file));
        synchronized (this) {
            sql.sql(
                            "insert into upload (identifier, name, sha256, bytes, uploaded_at) values (?, ?, ?, ?, current_timestamp)")
                    .params(number, name, stored.sha256(), stored.bytes())
                    .update();
        }
        if (store.sizeOf(stored.sha256()).isEmpty()) {
            store.put(Content.ofFile(file)); // an erasure of the same bytes came in between
        }
        return new TrayFile(name, stored.sha256(), stored.bytes());
    }

    Path pathOf(TrayFile file) {
        return store.pathOf(file.sha256());
    }

    /** In order of name. */
    List<TrayFile> files(Tray tray) {
        return isUntouched(tray)
                ? tray.atFirst().get()
                : sql.sql("select * from tray_file" + ONE + " and not removed order by name")
                        .params(tray.number(), tray.name())
                        .query((row, number) ->
                                new TrayFile(row.getString("name"), row.getString("sha256"), row.getLong("bytes")))
                        .list();
    }

    /** Capitals make no difference, as on many disks. */
    Optional<TrayFile> find(Tray tray, String name) {
        return files(tray).stream()
                .filter(file -> file.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /** In the place of any file of the same name. */
    void put(Tray tray, TrayFile file) {
        change(tray, () -> write(tray, file, false));
    }

    /** The row stays, so that an emptied tray is not taken for an untouched one. */
    void remove(Tray tray, String name) {
        change(tray, () -> find(tray, name).ifPresent(file -> write(tray, file, true)));
    }

    void removeAll(Tray tray) {
        change(tray, () -> files(tray).forEach(file -> write(tray, file, true)));
    }

    /** Leaves the object's tray of this name with just these files. */
    void fill(Tray tray, List<TrayFile> files) {
        change(tray, () -> {
            sql.sql("delete from tray_file" + ONE)
                    .params(tray.number(), tray.name())
                    .update();
            files.forEach(file -> write(tray, file, false));
        });
    }

    /** In one transaction, so that no crash parts an upload from its object. */
    <T> T atOnce(Supplier<T> changes) {
        return transactions.execute(transaction -> changes.get());
    }

    private synchronized void change(Tray tray, Runnable change) {
        transactions.executeWithoutResult(transaction -> {
            if (isUntouched(tray)) {
                tray.atFirst().get().forEach(file -> write(tray, file, false));
            }
            change.run();
        });
    }

    private boolean isUntouched(Tray tray) {
        return sql.sql("select count(*) from tray_file" + ONE)
                        .params(tray.number(), tray.name())
                        .query(Long.class)
                        .single()
                == 0;
    }

    private void write(Tray tray, TrayFile file, boolean removed) {
        sql.sql("delete from tray_file" + ONE + " and lower(name) = lower(?)")
                .params(tray.number(), tray.name(), file.name())
                .update();
        sql.sql("insert into tray_file values (?, ?, ?, ?, ?, ?)")
                .params(tray.number(), tray.name(), file.name(), file.sha256(), file.bytes(), removed)
                .update();
    }
}
