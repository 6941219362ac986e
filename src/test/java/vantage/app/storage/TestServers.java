package vantage.app.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import javax.sql.DataSource;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Settings for an empty database and an empty file store, on the servers that {@code .ci/servers} has started. */
public final class TestServers {
    private TestServers() {}

    public static Map<String, String> newDatabase() {
        Map<String, String> settings = settingsOf(System.getenv(), Servers.DATABASE);
        String name = newName();
        JdbcClient.create(connect(settings)).sql("create database " + name).update();
        settings.put(Servers.DATABASE, settings.get(Servers.DATABASE).replaceFirst("[^/]*$", name));
        return settings;
    }

    public static Map<String, String> newStore() {
        Map<String, String> settings = settingsOf(System.getenv(), Servers.STORE);
        settings.merge(Servers.STORE, "/" + newName(), String::concat);
        return settings;
    }

    public static Map<String, String> newDatabaseAndStore() {
        Map<String, String> settings = newDatabase();
        settings.putAll(newStore());
        return settings;
    }

    /** The product's settings for one server, from those that the script prints. Without them the test is skipped. */
    public static Map<String, String> settingsOf(Map<String, String> printed, String server) {
        Map<String, String> settings = new HashMap<>();
        String name = server.replace("VANTAGE_", "VANTAGE_TEST_");
        printed.forEach((key, value) -> {
            if (key.startsWith(name)) {
                settings.put(key.replace(name, server), value);
            }
        });
        String reason = name + " is not set; .ci/servers starts a server and prints its settings";
        assumeTrue(!settings.isEmpty() || System.getenv("CI") != null, reason);
        assertThat(settings).as(reason).isNotEmpty();
        return settings;
    }

    /** Each use makes a connection of its own. */
    public static DataSource connect(Map<String, String> settings) {
        Servers.Database database = Servers.of(settings).database();
        return new DriverManagerDataSource(database.jdbcUrl(), database.user(), database.password());
    }

    /** The beans of storage alone. Closing them leaves the folder open. */
    public static AnnotationConfigApplicationContext storageOf(DataFolder data) {
        var beans = new AnnotationConfigApplicationContext();
        beans.getBeanFactory().registerSingleton("data", data);
        beans.register(Storage.class);
        beans.refresh();
        return beans;
    }

    private static String newName() {
        return "t" + UUID.randomUUID().toString().replace("-", "");
    }
}
