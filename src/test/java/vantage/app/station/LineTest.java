package vantage.app.station;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Answers that come from something other than the service. */
class LineTest {
    private HttpServer server;

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void aScanThatAProxyFindsTooLargeIsNotSentForEver(@TempDir Path folder) throws IOException {
        Line line = answeredWith(413, "text/html", "<h1>Too large</h1>");
        Path scan = Files.writeString(folder.resolve("scan"), "ply");
        var order = new Order("capture", 1, 0, "1", "the front", Instant.EPOCH);
        assertThatThrownBy(() -> line.send(order, "station", new Answer(Answer.Kind.SCAN, "a.ply", null), scan))
                .isInstanceOf(Line.Refused.class)
                .hasMessageContaining("raise that limit");
    }

    @Test
    void anAnswerThatIsCutShortCountsAsSilence() throws IOException {
        assertThatThrownBy(answeredWith(200, "application/json", "{\"items\": [")::rigs)
                .isInstanceOf(Line.Lost.class);
    }

    private Line answeredWith(int status, String type, String body) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", call -> {
            try (call) {
                call.getRequestBody().readAllBytes();
                call.getResponseHeaders().add("Content-Type", type);
                call.sendResponseHeaders(status, 0);
                call.getResponseBody().write(body.getBytes(UTF_8));
            }
        });
        server.start();
        return new Line(URI.create("http://127.0.0.1:" + server.getAddress().getPort()), "token");
    }
}
