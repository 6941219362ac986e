package vantage.app.station;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;

/** A station's calls to the service. It follows no redirect, so the token goes nowhere else. */
public final class Line {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** An upload is given time at this rate, and for the service to read it. */
    private static final long SLOWEST_BYTES_A_SECOND = 100_000;

    private static final int LONGEST_NOTE = 300;
    private static final String FILE = "application/octet-stream";

    private final String address;
    private final String token;
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build();

    /** The service did not answer, and may later. Whether it heard the call is not known. */
    static final class Lost extends Exception {
        Lost(String cause) {
            super(cause);
        }
    }

    /** The service said no, and would again. */
    static final class Refused extends Exception {
        Refused(String sentence) {
            super(sentence);
        }
    }

    public Line(URI server, String token) {
        address = server.toString().replaceFirst("/+$", "");
        this.token = token;
    }

    String address() {
        return address;
    }

    /** The ids of the rigs that a station can serve, by name. */
    Map<String, String> rigs() throws Lost, Refused, InterruptedException {
        Map<String, String> ids = new LinkedHashMap<>();
        for (int page = 1, read = 0; ; page++) {
            JsonNode listed = call(request("/rigs", Map.of("page", page)), PATIENCE);
            for (JsonNode rig : listed.path("items")) {
                read++;
                if (rig.path("kind").asString().equals("REAL")) {
                    ids.put(rig.at("/sheet/name").asString(), rig.path("id").asString());
                }
            }
            if (read >= listed.path("total").asLong() || listed.path("items").isEmpty()) {
                return ids;
            }
        }
    }

    void join(String rigId, String stationId, String drive, byte[] greeting)
            throws Lost, Refused, InterruptedException {
        call(
                request("/rigs/" + rigId + "/station", Map.of("station", stationId, "drive", drive))
                        .header("Content-Type", "application/json")
                        .PUT(BodyPublishers.ofByteArray(greeting)),
                PATIENCE);
    }

    /** Asking also tells the service that the station is there. */
    Optional<Order> order(String rigId, String stationId, String note) throws Lost, Refused, InterruptedException {
        var parameters = Map.of("station", stationId, "note", StringUtils.abbreviate(note, LONGEST_NOTE));
        JsonNode order = call(request("/rigs/" + rigId + "/station/order", parameters), PATIENCE);
        return order.isObject() ? Optional.of(JsonMapper.shared().treeToValue(order, Order.class)) : Optional.empty();
    }

    void claim(Order order, String stationId) throws Lost, Refused, InterruptedException {
        call(request(pathOf(order, "claim"), Map.of("station", stationId)).POST(BodyPublishers.noBody()), PATIENCE);
    }

    void send(Order order, String stationId, Answer answer, Path scan)
            throws Lost, Refused, IOException, InterruptedException {
        String path = pathOf(order, answer.kind().name().toLowerCase(Locale.ROOT));
        if (answer.kind() != Answer.Kind.SCAN) {
            BodyPublisher form = BodyPublishers.ofString(encoded(Map.of("reason", answer.words())));
            call(
                    request(path, Map.of("station", stationId))
                            .header("Content-Type", "application/x-www-form-urlencoded")
                            .POST(form),
                    PATIENCE);
            return;
        }
        Map<String, String> parameters = new LinkedHashMap<>(Map.of("station", stationId, "name", answer.words()));
        if (answer.roughRigFromCamera() != null) {
            parameters.put(
                    "pose",
                    JsonMapper.shared()
                            .writeValueAsString(answer.roughRigFromCamera().rows()));
        }
        call(
                request(path, parameters).header("Content-Type", FILE).POST(BodyPublishers.ofFile(scan)),
                PATIENCE.multipliedBy(3).plusSeconds(Files.size(scan) / SLOWEST_BYTES_A_SECOND));
    }

    private static String pathOf(Order order, String what) {
        return "/captures/" + URLEncoder.encode(order.capture(), UTF_8) + "/orders/" + order.turn() + "/" + what;
    }

    private HttpRequest.Builder request(String path, Map<String, ?> parameters) {
        return HttpRequest.newBuilder(URI.create(address + "/api" + path + "?" + encoded(parameters)))
                .header("Authorization", "Bearer " + token);
    }

    private static String encoded(Map<String, ?> parameters) {
        return parameters.entrySet().stream()
                .map(each ->
                        each.getKey() + "=" + URLEncoder.encode(each.getValue().toString(), UTF_8))
                .collect(Collectors.joining("&"));
    }

    /** A page that is not the service's own comes from a proxy that cannot reach it, or from a wrong address. */
    private JsonNode call(HttpRequest.Builder request, Duration patience) throws Lost, Refused, InterruptedException {
        HttpResponse<byte[]> reply;
        try {
            reply = client.send(request.timeout(patience).build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new Lost(e.getMessage() == null ? "no connection" : e.getMessage());
        }
        int status = reply.statusCode();
        boolean json = reply.headers().firstValue("Content-Type").orElse("").contains("json");
        if (status == 401 || status == 403) {
            throw new BadInputException("The service at " + address
                    + " does not accept the token. It must be that of a technician's account, and not revoked.");
        }
        if (status == 413 && !json) {
            throw new Refused("The file is larger than the web server in front of Vantage allows."
                    + " Ask your administrator to raise that limit.");
        }
        if (status >= 500 || status == 408 || status == 429 || !(json || status == 204)) {
            throw new Lost("it answered with the status " + status);
        }
        JsonNode body;
        try {
            body = JsonMapper.shared().readTree(reply.body());
        } catch (JacksonException e) {
            throw new Lost("its answer cannot be read");
        }
        if (status >= 300) {
            throw new Refused(body.path("detail").asString("The service answered with the status " + status + "."));
        }
        return body;
    }
}
