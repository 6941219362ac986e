package vantage.app.harvest.export;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import vantage.app.publication.Publishing;

/** The beans that exporting needs, for a command that has no web server. */
@Configuration(proxyBeanMethods = false)
@Import({Publishing.class, Archive.class, Exports.class})
public class Exporting {}
