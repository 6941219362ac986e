package vantage.app.service;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.ssl.pem.PemContent;
import vantage.app.BadInputException;
import vantage.app.account.web.SingleSignOn;

/**
 * Where the service listens, and how people reach it.
 *
 * @param port 0 for any that is free
 * @param tls null for plain HTTP
 */
public record Listening(
        InetAddress host,
        int port,
        @Nullable Tls tls,
        @Nullable SingleSignOn singleSignOn) {
    /** Two PEM files. */
    public record Tls(Path certificate, Path key) {
        private static final String STORE = "spring.ssl.bundle.pem.own.keystore.";

        /** Spring is given the texts, since it would read a path as an address. */
        private Map<String, Object> properties() {
            return Map.of(
                    "server.ssl.bundle",
                    "own",
                    STORE + "certificate",
                    textOf(certificate, "certificate", PemContent::getCertificates),
                    STORE + "private-key",
                    textOf(key, "private key without a passphrase", PemContent::getPrivateKey),
                    STORE + "verify-keys",
                    true);
        }

        private static String textOf(Path file, String wanted, Consumer<PemContent> take) {
            try {
                PemContent content = PemContent.load(file);
                take.accept(content);
                return content.toString();
            } catch (IOException | IllegalStateException | IllegalArgumentException unread) {
                throw new BadInputException(
                        file + " holds no " + wanted
                                + " in the PEM format, which is text with a line that has BEGIN in it.",
                        unread);
            }
        }
    }

    Map<String, Object> properties() {
        Map<String, Object> properties =
                new HashMap<>(Map.of("server.address", host.getHostAddress(), "server.port", port));
        if (tls != null) {
            properties.putAll(tls.properties());
        }
        return properties;
    }

    /** The address at which a browser on this computer finds the service. */
    String addressAt(int boundPort) {
        String name = host.isAnyLocalAddress() ? "localhost" : host.getHostAddress();
        return (tls == null ? "http://" : "https://") + (name.contains(":") ? "[" + name + "]" : name) + ":"
                + boundPort;
    }
}
