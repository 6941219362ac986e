package vantage.app.production;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

/** The beans that move objects on, with those of campaigns. Nothing runs in the background unless the service starts it. */
@Configuration(proxyBeanMethods = false)
@Import({Crewing.class, Directory.class, Deeds.class, Trays.class, Production.class})
public class Producing {}
