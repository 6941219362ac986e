package vantage.app.publication;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** The beans that publishing needs, for a command that has no web server. */
@Configuration(proxyBeanMethods = false)
@Import({SettingsTable.class, RecordTable.class, Publications.class})
public class Publishing {}
