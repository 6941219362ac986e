package vantage.app.service;

import java.net.InetAddress;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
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
    public record Tls(Path certificate, Path key) {}

    public static Listening onLoopback(int port) {
        return new Listening(InetAddress.getLoopbackAddress(), port, null, null);
    }

    Map<String, Object> properties() {
        Map<String, Object> properties =
                new HashMap<>(Map.of("server.address", host.getHostAddress(), "server.port", port));
        if (tls != null) {
            properties.put("server.ssl.certificate", "file:" + tls.certificate().toAbsolutePath());
            properties.put(
                    "server.ssl.certificate-private-key", "file:" + tls.key().toAbsolutePath());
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
