package vantage.app.cli.frame;

import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import vantage.app.storage.DataFolder;

/** Starts Spring for a command, with only the beans that it names. */
public final class Beans {
    private Beans() {}

    /** With no shutdown hook, an interrupted run ends as a killed one does, and is resumed in the same way. */
    public static ConfigurableApplicationContext start(DataFolder data, Class<?>... beans) {
        return new SpringApplicationBuilder(beans)
                .web(WebApplicationType.NONE)
                .bannerMode(Banner.Mode.OFF)
                .logStartupInfo(false)
                .registerShutdownHook(false)
                .initializers(context -> context.getBeanFactory().registerSingleton("dataFolder", data))
                .run();
    }
}
