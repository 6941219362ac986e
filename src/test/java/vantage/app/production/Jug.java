package vantage.app.production;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import tools.jackson.databind.JsonNode;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.files.Content;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.ReadOptions;
import vantage.app.sample.SmallScans;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Progress;
import vantage.sensor.read.ScanFiles;

/** An object that is approved in a campaign of its own, and what a technician does with it through the service. */
record Jug(RunningService service, Path folder, String number) {
    static final String TITLE = "Jug <b>with</b> a héron";

    static Jug approved(RunningService service, Path folder, String number) throws IOException {
        Path sheet = Files.writeString(
                folder.resolve("inventory.csv"),
                "id,title,material,dimensions,purpose\n" + number + "," + TITLE + ",terracotta,18 x 14 x 12 cm,web");
        Campaigns campaigns = service.bean(Campaigns.class);
        campaigns.plan(number, Inventory.read(sheet, ReadOptions.NONE), terms -> terms, List.of());
        campaigns.approve(number, "the manager", Progress.UNHEARD);
        return new Jug(service, folder, number);
    }

    Visitor technician() {
        return service.as(Role.TECHNICIAN);
    }

    String path() {
        return ObjectKey.ofNumber(number).path();
    }

    Reply get(String below) {
        return technician().get(path() + below).ok();
    }

    JsonNode api(String below) {
        return technician().get("/api" + path() + below).ok().json();
    }

    Reply post(String below, String... fields) {
        return technician().post(path() + below, fields);
    }

    Reply upload(String below, String name, byte[] bytes) {
        return technician().upload(path() + below, name, bytes);
    }

    byte[] scanFrom(int degrees) throws IOException {
        return Files.readAllBytes(SmallScans.write(folder.resolve("scan.ply"), degrees));
    }

    /** Uploads a view from each direction, and processes all that it then has. */
    Status process(int... degrees) throws IOException {
        for (int direction : degrees) {
            upload("/scans", "view " + direction + ".ply", scanFrom(direction)).ok();
        }
        return after(post("/scans/process", "units", "mm"));
    }

    /** Where it comes to rest. */
    Status after(Reply act) {
        act.ok();
        RunningService.await(number + " rests", () -> !entry().status().isBusy());
        return entry().status();
    }

    Entry entry() {
        return service.bean(Directory.class).find(number).orElseThrow();
    }

    Mesh read(byte[] ply) throws IOException {
        return ScanFiles.read(Files.write(folder.resolve("read.ply"), ply)).mesh();
    }

    static byte[] bytesOf(Content content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        content.writeTo(bytes);
        return bytes.toByteArray();
    }

    static byte[] zip(Map<String, byte[]> files) throws IOException {
        return bytesOf(out -> {
            try (var zip = new ZipOutputStream(out)) {
                for (Map.Entry<String, byte[]> file : files.entrySet()) {
                    zip.putNextEntry(new ZipEntry(file.getKey()));
                    zip.write(file.getValue());
                }
            }
        });
    }

    static Map<String, byte[]> unzip(byte[] bytes) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        }
        return files;
    }
}
