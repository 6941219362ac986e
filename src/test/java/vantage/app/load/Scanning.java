package vantage.app.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;
import vantage.app.service.Visitor;
import vantage.app.web.ObjectKey;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;
import vantage.sensor.simulate.Optics;
import vantage.sensor.simulate.RangeScanner;
import vantage.sensor.simulate.Vessel;
import vantage.sensor.write.PlyWriter;

/** A technician who hands in scans through the REST API, so that the service always has a model to compute. */
final class Scanning {
    private static final int VIEWS = 8;
    private static final Duration LOOK_EVERY = Duration.ofMillis(500);

    /** One is computed while the next waits. */
    private static final int IN_HAND = 2;

    private final Visitor technician;
    private final List<byte[]> scans = new ArrayList<>();

    Scanning(Visitor technician) throws IOException {
        this.technician = technician;
        var scanner =
                new RangeScanner(Vessel.generate(1), new Optics(400, 400, 800, 65, new Vec3(70, 0, 0), 0.06, 0.001));
        var target = new Vec3(10, 0, 88);
        try (Workers workers = Workers.onEveryCore()) {
            for (int view = 0; view < VIEWS; view++) {
                Vec3 eye = target.plus(
                        Pose.rotation(Vec3.Z, 2 * Math.PI * view / VIEWS).rotate(new Vec3(470, 0, 90)));
                var file = new ByteArrayOutputStream();
                PlyWriter.write(scanner.scan(Pose.looking(eye, target, Vec3.Z), view, workers), file);
                scans.add(file.toByteArray());
            }
        }
    }

    /** Returns the number of an object whose model waits for review. */
    String makeOne() {
        if (first("TO_REVIEW").path("total").asInt() == 0) {
            handIn();
        }
        awaitRest();
        JsonNode made = first("TO_REVIEW");
        assertThat(made.path("items"))
                .as("finished models; in doubt: " + first("IN_DOUBT"))
                .isNotEmpty();
        return made.at("/items/0/number").asString();
    }

    /** Returns how many were being processed before. */
    int topUp() {
        int busy = processing();
        for (int more = busy; more < IN_HAND; more++) {
            handIn();
        }
        return busy;
    }

    /** Returns the share of its looks that found a model being computed. */
    double keepBusyUntil(Instant end) {
        int looks = 0;
        int busy = 0;
        for (; Instant.now().isBefore(end); looks++) {
            busy += Integer.signum(topUp());
            LockSupport.parkNanos(LOOK_EVERY.toNanos());
        }
        return busy / (double) looks;
    }

    void awaitRest() {
        while (processing() > 0) {
            LockSupport.parkNanos(LOOK_EVERY.toNanos());
        }
    }

    private void handIn() {
        String path = "/api"
                + ObjectKey.ofNumber(first("TO_SCAN").at("/items/0/number").asString())
                        .path() + "/scans";
        for (int view = 0; view < VIEWS; view++) {
            technician.upload(path, "view " + view + ".ply", scans.get(view)).ok();
        }
        technician.json("POST", path + "/process", Map.of("units", "mm")).ok();
    }

    private int processing() {
        return first("PROCESSING").path("total").asInt();
    }

    private JsonNode first(String status) {
        return technician.get("/api/objects?size=1&status=" + status).ok().json();
    }
}
