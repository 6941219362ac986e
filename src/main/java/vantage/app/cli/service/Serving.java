package vantage.app.cli.service;

import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import vantage.app.BadInputException;
import vantage.app.account.web.SingleSignOn;
import vantage.app.cli.frame.Console;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.frame.WarmUp;
import vantage.app.files.Json;
import vantage.app.service.Listening;
import vantage.app.service.Service;
import vantage.app.storage.DataFolder;
import vantage.ontology.Recorder;
import vantage.rules.Rulebook;

/** The options of the web service, and its life from the command line. */
public final class Serving {
    private static final String SECRET = "VANTAGE_OIDC_SECRET";
    private static final int HIGHEST_PORT = 65_535;

    @Option(
            names = "--port",
            paramLabel = "P",
            description = "The port to listen on (default: 8080; 0 for any free one).")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on (default: this computer only; 0.0.0.0 for all).")
    private InetAddress host = InetAddress.getLoopbackAddress();

    @Option(names = "--certificate", paramLabel = "FILE", description = "Serve HTTPS with this PEM certificate.")
    private @Nullable Path certificate;

    @Option(names = "--key", paramLabel = "FILE", description = "The certificate's private key.")
    private @Nullable Path key;

    @Option(
            names = "--oidc-issuer",
            paramLabel = "URL",
            description = "Let people sign in through this OpenID Connect provider.")
    private @Nullable String issuer;

    @Option(
            names = "--oidc-client",
            paramLabel = "ID",
            description = "Its client id for Vantage. The secret is read from " + SECRET + ".")
    private @Nullable String client;

    @Option(
            names = "--new-administrator",
            description = "Print a link that makes an administrator, as the first start does.")
    private boolean newAdministrator;

    /** Returns only when the process is told to stop, or the thread is interrupted. */
    public int serve(DataFolder data, Consumer<Service> started, Console console, boolean json) {
        Listening listening = listening();
        WarmUp.start(Rulebook::warmUp, Recorder::warmUp);
        Service service = Service.start(data, listening);
        var stopped = new CountDownLatch(1);
        var stopping = new Thread(() -> {
            service.close();
            stopped.countDown();
        });
        Runtime.getRuntime().addShutdownHook(stopping);
        started.accept(service);
        announce(service.address(), service.firstLink(newAdministrator), console, json);
        if (!host.isLoopbackAddress() && listening.tls() == null) {
            console.say("Passwords will cross the network unencrypted. Give --certificate and --key to serve HTTPS.");
        }
        try {
            stopped.await();
        } catch (InterruptedException toldToStop) {
            Runtime.getRuntime().removeShutdownHook(stopping);
            service.close();
        }
        return ExitStatus.DONE;
    }

    private static void announce(String address, Optional<String> link, Console console, boolean json) {
        if (json) {
            Json.writeObject(
                    console.answers(),
                    answer -> answer.writeStringProperty("address", address)
                            .writeStringProperty("firstAccount", link.orElse(null)));
            return;
        }
        console.answer("Vantage is at " + address + " until you press Ctrl+C.");
        link.ifPresent(once -> console.answer("\nOpen this link to make your account. It works once:\n  " + once));
    }

    private Listening listening() {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new BadInputException("--port must be from 0 to " + HIGHEST_PORT + ".");
        }
        return new Listening(host, port, tls(), singleSignOn());
    }

    private Listening.@Nullable Tls tls() {
        if (certificate == null && key == null) {
            return null;
        }
        if (certificate == null || key == null || !Files.isReadable(certificate) || !Files.isReadable(key)) {
            throw new BadInputException("HTTPS needs both --certificate and --key, each a PEM file that can be read.");
        }
        return new Listening.Tls(certificate, key);
    }

    private @Nullable SingleSignOn singleSignOn() {
        if (issuer == null && client == null) {
            return null;
        }
        String secret = System.getenv(SECRET);
        if (issuer == null || client == null || secret == null) {
            throw new BadInputException(
                    "OpenID Connect needs --oidc-issuer, --oidc-client, and the client's secret in the variable "
                            + SECRET + ".");
        }
        return new SingleSignOn(issuer, client, secret);
    }
}
