package vantage.app.service;

import java.net.BindException;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.MapPropertySource;
import vantage.app.BadInputException;
import vantage.app.account.Accounts;
import vantage.app.account.Invitations;
import vantage.app.storage.DataFolder;

/** The running web service. */
public final class Service implements AutoCloseable {
    private final ConfigurableApplicationContext beans;
    private final String address;

    private Service(ConfigurableApplicationContext beans, String address) {
        this.beans = beans;
        this.address = address;
    }

    /** Returns once it answers. */
    public static Service start(DataFolder data, Listening listening) {
        var options = new MapPropertySource("options", listening.properties());
        try {
            ConfigurableApplicationContext beans = new SpringApplicationBuilder(Parts.class)
                    .registerShutdownHook(false)
                    .properties("spring.config.location=classpath:vantage/app/service/service.properties")
                    .initializers(context -> {
                        context.getEnvironment().getPropertySources().addFirst(options);
                        context.getBeanFactory().registerSingleton("dataFolder", data);
                        if (listening.singleSignOn() != null) {
                            context.getBeanFactory().registerSingleton("singleSignOn", listening.singleSignOn());
                        }
                    })
                    .run();
            int port = Objects.requireNonNull(((WebServerApplicationContext) beans).getWebServer())
                    .getPort();
            return new Service(beans, listening.addressAt(port));
        } catch (RuntimeException failure) {
            throw explained(failure, listening);
        }
    }

    /** Without a final slash. */
    public String address() {
        return address;
    }

    /** A link that makes an administrator, if there is no account yet or {@code anyway}. */
    public Optional<String> firstLink(boolean anyway) {
        return anyway || beans.getBean(Accounts.class).all().isEmpty()
                ? Optional.of(address + beans.getBean(Invitations.class).inviteAdministrator())
                : Optional.empty();
    }

    public ConfigurableApplicationContext beans() {
        return beans;
    }

    @Override
    public void close() {
        beans.close();
    }

    private static RuntimeException explained(RuntimeException failure, Listening listening) {
        BindException unbound = ExceptionUtils.throwableOfType(failure, BindException.class);
        if (unbound != null) {
            return new BadInputException(
                    "Vantage cannot listen at " + listening.addressAt(listening.port()) + ": " + unbound.getMessage()
                            + ". Choose another port with --port, or another address with --host.",
                    failure);
        }
        if (ExceptionUtils.getRootCauseMessage(failure).contains("matches none of the certificates")) {
            return new BadInputException(
                    "The key of --key does not belong to the certificate of --certificate.", failure);
        }
        return Objects.requireNonNullElse(ExceptionUtils.throwableOfType(failure, BadInputException.class), failure);
    }
}
