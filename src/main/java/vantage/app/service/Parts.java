package vantage.app.service;

import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import vantage.engine.work.Workers;

/** The beans of the service: those of every feature, and the few that they share. */
@Configuration(proxyBeanMethods = false)
@EnableAutoConfiguration
@ComponentScan("vantage.app")
class Parts {
    @Bean
    Workers workers() {
        return Workers.onEveryCore();
    }
}
