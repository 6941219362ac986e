package vantage.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntSupplier;
import tools.jackson.databind.JsonNode;
import vantage.app.files.Sha256;
import vantage.app.pipeline.bench.Results;
import vantage.app.production.Status;
import vantage.app.service.Reply;
import vantage.app.service.Visitor;

/**
 * The technician and the registrar, who know only the REST API. They ask again when the service does not answer, but
 * never send again a file that it has acknowledged. They find work in the service's lists, so a stale list shows.
 */
final class Staff {
    private static final List<String> MODEL =
            List.of(Results.MASTER, Results.POSES, Results.WEB_MODEL, Results.THUMBNAIL);
    private static final int PAGE = 500;

    private final Visitor service;
    private final String token;
    private final Jugs jugs;
    private final Set<String> acknowledged = new HashSet<>();
    private volatile int arrived;
    private volatile boolean sentHome;

    /** The service is down, or says that its database or its disk is. */
    private static final class Unavailable extends RuntimeException {}

    Staff(String address, String token, Jugs jugs) {
        service = new Visitor(address);
        this.token = token;
        this.jugs = jugs;
    }

    /** Brings every object to {@code goal}, but begins no more of them than are {@code allowed} at the time. */
    void bringAllTo(Status goal, IntSupplier allowed) {
        Instant limit = Instant.now().plus(Shell.PATIENCE);
        while (arrived < jugs.numbers().size() && !sentHome) {
            int before = arrived;
            try {
                doARound(goal, jugs.numbers().subList(0, allowed.getAsInt()));
            } catch (Unavailable forNow) {
                Shell.pause(500);
            }
            limit = arrived > before ? Instant.now().plus(Shell.PATIENCE) : limit;
            assertThat(Instant.now()).as("no object gets any further").isBefore(limit);
            Shell.pause(300);
        }
    }

    void goHome() {
        sentHome = true;
    }

    int arrived() {
        return arrived;
    }

    /** The hash of each file of each model, by object and name. */
    Map<String, String> models() {
        Map<String, String> hashes = new TreeMap<>();
        for (String number : jugs.numbers()) {
            for (String name : MODEL) {
                byte[] file = get(pathOf(number) + "/files/" + name).bytes();
                hashes.put(number + " " + name, Sha256.of(out -> out.write(file)));
            }
        }
        return hashes;
    }

    /** Returns how many there were. */
    int assertEveryUploadComesBack() {
        jugs.files()
                .forEach((number, files) -> files.forEach((name, bytes) -> assertThat(
                                get(pathOf(number) + "/scans/original?" + Visitor.query("name", name))
                                        .bytes())
                        .as(number + " " + name)
                        .isEqualTo(bytes)));
        return acknowledged.size();
    }

    JsonNode campaign() {
        return get("/api/campaigns/" + Jugs.CAMPAIGN).json();
    }

    private void doARound(Status goal, List<String> begun) {
        Map<String, Status> listed = list();
        for (String number : begun) {
            Status status = listed.get(number);
            if (status != goal && !status.isBusy()) {
                act(number, goal);
            }
        }
        arrived = (int) listed.values().stream().filter(goal::equals).count();
    }

    /** The object is looked at afresh, since an act may have been done though its answer never came. */
    private void act(String number, Status goal) {
        JsonNode object = get(pathOf(number)).json().path("object");
        Status status = Status.valueOf(object.path("status").asString());
        assertThat(status).as(object.toString()).isNotIn(Status.FAILED, Status.REFUSED, Status.NOT_PLANNED);
        if (status == Status.TO_SCAN) {
            handIn(number);
        } else if (status == Status.IN_DOUBT) {
            post(pathOf(number) + "/alignment/accept", "{}");
        } else if (status == Status.TO_REVIEW && goal == Status.APPROVED) {
            post(pathOf(number) + "/review/approve", "{}");
        }
    }

    private void handIn(String number) {
        jugs.files().get(number).forEach((name, bytes) -> {
            if (!acknowledged.contains(number + " " + name)) {
                call(
                        "POST",
                        pathOf(number) + "/scans?" + Visitor.query("name", name),
                        "application/octet-stream",
                        bytes);
                acknowledged.add(number + " " + name);
            }
        });
        post(pathOf(number) + "/scans/process", "{\"units\": \"mm\"}");
    }

    private Map<String, Status> list() {
        Map<String, Status> all = new HashMap<>();
        for (int page = 1; (page - 1) * PAGE < jugs.numbers().size(); page++) {
            get("/api/objects?campaign=" + Jugs.CAMPAIGN + "&size=" + PAGE + "&page=" + page)
                    .json()
                    .path("items")
                    .forEach(object -> all.put(
                            object.path("number").asString(),
                            Status.valueOf(object.path("status").asString())));
        }
        return all;
    }

    private static String pathOf(String number) {
        return "/api/objects/" + number;
    }

    private Reply get(String path) {
        return call("GET", path, "application/json", new byte[0]);
    }

    private void post(String path, String json) {
        call("POST", path, "application/json", json.getBytes(StandardCharsets.UTF_8));
    }

    private Reply call(String method, String path, String type, byte[] body) {
        Reply reply;
        try {
            reply = service.send(
                    method,
                    path,
                    BodyPublishers.ofByteArray(body),
                    "Authorization",
                    "Bearer " + token,
                    "Content-Type",
                    type);
        } catch (AssertionError unanswered) {
            throw unanswered.getCause() instanceof IOException
                    ? new Unavailable()
                    : new IllegalStateException(unanswered);
        }
        if (reply.status() == 503 || reply.status() == 507) {
            throw new Unavailable();
        }
        return reply.ok();
    }
}
