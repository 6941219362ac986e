package vantage.app.publication;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.files.Gzip;
import vantage.ontology.account.DigitalFile;

/** The stored records and the list of files of each object. Methods that write belong in a transaction. */
final class RecordTable {
    private final JdbcClient sql;

    RecordTable(JdbcClient sql) {
        this.sql = sql;
    }

    /** Empty when the object is not public, or the stored record is older than the latest change. */
    Optional<String> current(String key, String name) {
        return sql.sql("""
                        select content from published_record r join publication p on p.public_key = r.public_key
                        where r.public_key = :key and name = :name and recorded = edition and\s""" + Visibility.PUBLIC)
                .param("key", key)
                .param("name", name)
                .param("now", Visibility.now())
                .query((row, number) -> row.getBytes("content"))
                .optional()
                .map(packed -> new String(Gzip.unpack(packed), UTF_8));
    }

    void replaceRecords(String key, Map<String, String> records) {
        sql.sql("delete from published_record where public_key = ?").param(key).update();
        records.forEach((name, text) -> sql.sql("insert into published_record values (?, ?, ?)")
                .params(key, name, Gzip.pack(text.getBytes(UTF_8)))
                .update());
    }

    List<DigitalFile> files(String key) {
        return sql.sql("select * from published_file where public_key = ? order by place")
                .param(key)
                .query(DigitalFile.class)
                .list();
    }

    void replaceFiles(String key, List<DigitalFile> files) {
        sql.sql("delete from published_file where public_key = ?").param(key).update();
        for (int place = 0; place < files.size(); place++) {
            DigitalFile file = files.get(place);
            sql.sql("insert into published_file values (?, ?, ?, ?, ?, ?, ?, ?, ?)")
                    .params(key, place, file.role().name(), file.name(), file.sha256(), file.mediaType())
                    .params(file.bytes(), file.points(), file.triangles())
                    .update();
        }
    }
}
