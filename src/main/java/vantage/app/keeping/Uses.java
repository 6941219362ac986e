package vantage.app.keeping;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The stored files that the records name, and what each is to a person. */
record Uses(JdbcClient sql) {
    private static final String ALL = """
            select f.sha256, f.name || ' of ' || coalesce(o.identifier, o.id) as what
              from receipt_file f join receipt r on r.task_id = f.task_id
              join digitisation d on d.id = r.digitisation_id join museum_object o on o.id = d.object_id
             where f.is_output
            union all select sha256, name || ' of ' || identifier from tray_file where not removed
            union all select sha256, name || ' of ' || identifier from upload
            union all select f.sha256, 'the published ' || f.name || ' of ' || p.identifier
              from published_file f join publication p on p.public_key = f.public_key
            union all select scan_sha256, scan_name || ' of a capture' from capture_view
            union all select capture_sha256, 'the account of a capture' from digitisation
            union all select greeting, 'the rig of the capture of ' || object_number from capture_session
            union all select station_greeting, 'the description of a rig' from rig
            union all select file_sha256, 'the calibration ' || file_name from rig_calibration""";

    void forEach(Consumer<String> sha256) {
        sql.sql("select distinct sha256 from (" + ALL + ") uses where sha256 is not null")
                .query(row -> {
                    sha256.accept(row.getString("sha256"));
                });
    }

    /** A sentence for each file, given what is wrong with it. */
    List<String> faults(Map<String, String> troubles) {
        Map<String, Set<String>> names = new HashMap<>();
        if (!troubles.isEmpty()) {
            sql.sql(ALL).query(row -> {
                String sha256 = Objects.toString(row.getString("sha256"), "");
                if (troubles.containsKey(sha256)) {
                    names.computeIfAbsent(sha256, key -> new TreeSet<>()).add(row.getString("what"));
                }
            });
        }
        return new TreeMap<>(troubles)
                .entrySet().stream()
                        .map(trouble -> "The file " + trouble.getKey() + " ("
                                + String.join("; ", names.getOrDefault(trouble.getKey(), Set.of("a working file")))
                                + ") " + trouble.getValue() + ".")
                        .toList();
    }
}
