package vantage.processes;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import java.net.URI;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The kinds of database that the engine must run on. */
enum Database {
    H2,
    POSTGRESQL;

    private static final String SERVER = System.getenv("VANTAGE_TEST_DATABASE");
    private static final String PASSWORD = System.getenv("VANTAGE_TEST_DATABASE_PASSWORD");

    static Stream<Database> available() {
        if (SERVER != null) {
            return Stream.of(values());
        }
        String reason = "PostgreSQL is left out, since VANTAGE_TEST_DATABASE is not set; see .ci/servers";
        assertThat(System.getenv("CI")).as(reason).isNull();
        System.out.println(reason);
        return Stream.of(H2);
    }

    HikariDataSource createEmpty() {
        String name = "t" + UUID.randomUUID().toString().replace("-", "");
        var pool = new HikariDataSource();
        pool.setMinimumIdle(1);
        if (this == H2) {
            pool.setJdbcUrl("jdbc:h2:mem:" + name);
            return pool;
        }
        URI server = URI.create(SERVER);
        String address = "jdbc:postgresql://" + server.getHost() + ":" + server.getPort();
        new JdbcTemplate(new DriverManagerDataSource(address + server.getPath(), server.getUserInfo(), PASSWORD))
                .execute("create database " + name);
        pool.setJdbcUrl(address + "/" + name);
        pool.setUsername(server.getUserInfo());
        pool.setPassword(PASSWORD);
        return pool;
    }
}
