package vantage.app.erasure;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Whose the stored files are. A file is named by its bytes, so it may have several owners, and is destroyed only when it has
 * none. An erasure removes its object's claims; uploading the same bytes again makes a new one.
 */
public record Owners(JdbcClient sql) {
    private static final int BATCH = 500;
    private static final String CLAIMS = """
            select sha256, identifier as claimant from upload where sha256 in (:files)
            union select sha256, identifier from tray_file where sha256 in (:files) and not removed
            union select sha256, identifier from published_file f join publication p on p.public_key = f.public_key
             where sha256 in (:files)
            union select sha256, coalesce(identifier, o.id) from (
                    select sha256, digitisation_id, true as always from receipt_file f
                      join receipt r on r.task_id = f.task_id where sha256 in (:files)
                    union all select capture_sha256, id, true from digitisation where capture_sha256 in (:files)
                    union all select sha256, digitisation_id, false from submitted_scan where sha256 in (:files)
                    union all select sha256, digitisation_id, false from submitted_companion where sha256 in (:files)
                ) f join digitisation d on d.id = digitisation_id join museum_object o on o.id = object_id
             where always or not erased
            union select scan_sha256, coalesce(object_number, 'an unfinished capture') from capture_view v
              join capture on id = v.capture_id left join capture_session s on s.capture_id = id
             where scan_sha256 in (:files) and (object_number is not null or closed_at is null)
            union select greeting, 'a rig' from capture_session where greeting in (:files)
            union select station_greeting, 'a rig' from rig where station_greeting in (:files)
            union select file_sha256, 'the calibration of a rig' from rig_calibration where file_sha256 in (:files)""";

    /** Those of an erasure's files in the store that it destroyed, and that nobody has claimed since. */
    public List<String> unclaimed(Erasure erasure) {
        List<String> destroyed = erasure.files().stream()
                .filter(file -> file.kind().isInTheStore() && file.destroyed())
                .map(Item::sha256)
                .toList();
        Map<String, SortedSet<String>> owners = of(destroyed);
        return destroyed.stream().filter(sha256 -> !owners.containsKey(sha256)).toList();
    }

    /** By hash: the numbers of objects, or words for another owner. A file that has none is left out. */
    Map<String, SortedSet<String>> of(Collection<String> sha256) {
        List<String> all = List.copyOf(sha256);
        Map<String, SortedSet<String>> owners = new HashMap<>();
        for (int from = 0; from < all.size(); from += BATCH) {
            sql.sql(CLAIMS)
                    .param("files", all.subList(from, Math.min(all.size(), from + BATCH)))
                    .query(row -> {
                        owners.computeIfAbsent(Objects.requireNonNull(row.getString("sha256")), none -> new TreeSet<>())
                                .add(row.getString("claimant"));
                    });
        }
        return owners;
    }
}
