package vantage.app.publication;

import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import vantage.app.production.Producing;

/** The beans that publishing needs, with those of production. None of them needs a web server. */
@Configuration(proxyBeanMethods = false)
@Import({
    Producing.class,
    SettingsTable.class,
    PublicationTable.class,
    RecordTable.class,
    Sheets.class,
    Turns.class,
    Closure.class,
    Holdings.class,
    Register.class,
    Recording.class,
    PublishStep.class,
    Publications.class
})
public class Publishing {}
