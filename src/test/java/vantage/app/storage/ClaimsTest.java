package vantage.app.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class ClaimsTest {
    /** Hashes of secrets, of a model that a receipt names too, and of files that are gone. */
    private static final List<String> OF_NO_STORED_FILE = List.of(
            "invitation.secret_sha256", "api_token.secret_sha256", "upright.model_sha256", "erased_file.sha256");

    @Test
    void everyColumnOfHashesIsListed(@TempDir Path folder) {
        try (DataFolder data = DataFolder.open(folder, DataFolder.Use.WORK, Servers.NONE);
                var beans = TestServers.storageOf(data)) {
            List<String> columns = beans.getBean(JdbcClient.class)
                    .sql(
                            "select lower(table_name || '.' || column_name) from information_schema.columns where column_name like '%SHA256%'")
                    .query(String.class)
                    .list();

            assertThat(Stream.concat(
                            Claims.ALL.stream().map(column -> column.table() + "." + column.name()),
                            OF_NO_STORED_FILE.stream()))
                    .containsAll(columns);
            assertThat(columns).contains("upload.sha256");
        }
    }
}
