package vantage.app.production;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import vantage.app.campaign.rounds.Campaigning;

/** The beans that make models, which are all that a worker needs. */
@Configuration(proxyBeanMethods = false)
@Import({Campaigning.class, EntryReader.class, Nodes.class, Precedence.class, Crew.class})
class Crewing {}
