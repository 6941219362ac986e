package vantage.app.service;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import vantage.app.storage.DataFolder;
import vantage.engine.work.Workers;

/** The beans of the service: those of every feature, and the few that they share. */
@Configuration(proxyBeanMethods = false)
@EnableAutoConfiguration
@ComponentScan("vantage.app")
class Parts {
    private static final long LOG_BYTES = 16L << 20;

    @Bean
    Workers workers() {
        return Workers.onEveryCore();
    }

    /** Warnings and faults go to the data folder's log, which begins anew when it is full. */
    @Bean
    DisposableBean log(DataFolder data) throws IOException {
        var file = new FileHandler(DataFolder.logOf(data.path()).toString().replace("%", "%%"), LOG_BYTES, 1, true);
        file.setEncoding(StandardCharsets.UTF_8.name());
        file.setFormatter(new SimpleFormatter());
        file.setLevel(Level.WARNING);
        Logger root = Logger.getLogger("");
        root.addHandler(file);
        return () -> {
            root.removeHandler(file);
            file.close();
        };
    }
}
