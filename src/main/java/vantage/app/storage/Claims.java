package vantage.app.storage;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The records that name stored files. A file is named by its bytes, so it may have several owners. Backups, checks and
 * erasures all go by this one list.
 */
public record Claims(JdbcClient sql) {
    private static final int BATCH = 500;
    private static final String NUMBER = "coalesce(o.identifier, o.id)";
    private static final String OBJECT = " join museum_object o on o.id = d.object_id";
    private static final String SUBMITTED = "join digitisation d on d.id = t.digitisation_id" + OBJECT;

    static final List<Column> ALL = List.of(
            Column.of("upload", "sha256", "", "identifier", "name || ' of ' || identifier"),
            Column.of("tray_file", "sha256", "", "identifier", "name || ' of ' || identifier")
                    .when("not removed", "not removed"),
            submitted("submitted_scan"),
            submitted("submitted_companion"),
            Column.of(
                            "receipt_file",
                            "sha256",
                            "join receipt r on r.task_id = t.task_id join digitisation d on d.id = r.digitisation_id"
                                    + OBJECT,
                            NUMBER,
                            "t.name || ' of ' || " + NUMBER)
                    .when("true", "is_output"),
            Column.of(
                    "published_file",
                    "sha256",
                    "join publication p on p.public_key = t.public_key",
                    "identifier",
                    "'the published ' || t.name || ' of ' || identifier"),
            Column.of(
                    "digitisation",
                    "capture_sha256",
                    "join museum_object o on o.id = t.object_id",
                    NUMBER,
                    "'the account of a capture'"),
            Column.of(
                            "capture_view",
                            "scan_sha256",
                            "join capture c on c.id = t.capture_id left join capture_session s on s.capture_id = c.id",
                            "coalesce(object_number, 'an unfinished capture')",
                            "scan_name || ' of a capture'")
                    .when("object_number is not null or closed_at is null", "true"),
            Column.of("capture_session", "greeting", "", "'a rig'", "'the rig of the capture of ' || object_number"),
            Column.of("rig", "station_greeting", "", "'a rig'", "'the description of a rig'"),
            Column.of(
                    "rig_calibration",
                    "file_sha256",
                    "",
                    "'the calibration of a rig'",
                    "'the calibration ' || file_name"));

    /**
     * A column that holds hashes. All its parts are SQL, in which its table is {@code t}.
     *
     * @param owner an object's number, or words for another owner
     * @param what the file is to a person
     * @param keeps whether a row keeps its file from being destroyed
     * @param stored whether the store must have a row's file
     */
    record Column(String table, String name, String joins, String owner, String what, String keeps, String stored) {
        static Column of(String table, String name, String joins, String owner, String what) {
            return new Column(table, name, joins, owner, what, "true", "true");
        }

        Column when(String keeps, String stored) {
            return new Column(table, name, joins, owner, what, keeps, stored);
        }

        String select(String words, String condition, String hashIs) {
            return "select t.%s as sha256, %s as words from %s t %s where (%s) and t.%s %s"
                    .formatted(name, words, table, joins, condition, name, hashIs);
        }
    }

    /** By hash, the owners that keep each file from being destroyed. A file that has none is left out. */
    public Map<String, SortedSet<String>> ownersOf(Collection<String> sha256) {
        return wordsFor(sha256, column -> column.select(column.owner, column.keeps, "in (:files)"));
    }

    /** By hash, what each file is to a person. A file that no record needs is left out. */
    public Map<String, SortedSet<String>> usesOf(Collection<String> sha256) {
        return wordsFor(sha256, column -> column.select(column.what, column.stored, "in (:files)"));
    }

    /** Gives the hash of each file that the store must have, once. */
    public void forEachNeeded(Consumer<String> sha256) {
        sql.sql(union(column -> column.select("''", column.stored, "is not null")))
                .query(row -> {
                    sha256.accept(row.getString("sha256"));
                });
    }

    /** The command line stores a submitted file only at step 2. */
    private static Column submitted(String table) {
        return Column.of(table, "sha256", SUBMITTED, NUMBER, "t.name").when("not erased", "false");
    }

    private static String union(Function<Column, String> select) {
        return ALL.stream().map(select).collect(Collectors.joining(" union "));
    }

    private Map<String, SortedSet<String>> wordsFor(Collection<String> sha256, Function<Column, String> select) {
        List<String> all = List.copyOf(sha256);
        Map<String, SortedSet<String>> words = new HashMap<>();
        for (int from = 0; from < all.size(); from += BATCH) {
            sql.sql(union(select))
                    .param("files", all.subList(from, Math.min(all.size(), from + BATCH)))
                    .query(row -> {
                        words.computeIfAbsent(Objects.requireNonNull(row.getString("sha256")), none -> new TreeSet<>())
                                .add(row.getString("words"));
                    });
        }
        return words;
    }
}
