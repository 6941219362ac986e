package vantage.app.endurance;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.ReadOptions;
import vantage.app.sample.SmallScans;
import vantage.app.service.RunningService;
import vantage.app.web.Role;
import vantage.engine.math.Vec3;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.simulate.Optics;
import vantage.sensor.simulate.RangeScanner;
import vantage.sensor.simulate.Vessel;
import vantage.sensor.write.PlyWriter;

/**
 * A campaign of generated jugs, each another, with two very coarse scans of each.
 *
 * @param files by the number of their object, and then by name
 */
record Jugs(Map<String, Map<String, byte[]>> files) {
    static final String CAMPAIGN = "Endurance";

    private static final Optics OPTICS = new Optics(72, 72, 150, 65, new Vec3(70, 0, 0), 0.06, 0.001);

    static Jugs generate(int count, long seed) throws IOException {
        Map<String, Map<String, byte[]>> all = new LinkedHashMap<>();
        try (Workers workers = Workers.onEveryCore()) {
            for (int jug = 0; jug < count; jug++) {
                var scanner = new RangeScanner(Vessel.generate(seed + jug), OPTICS);
                Map<String, byte[]> files = new LinkedHashMap<>();
                for (int degrees : new int[] {20, 45}) {
                    var scan = new ByteArrayOutputStream();
                    PlyWriter.write(scanner.scan(SmallScans.jugFromCamera(degrees), seed + jug, workers), scan);
                    files.put("view " + degrees + ".ply", scan.toByteArray());
                }
                files.put("object.yaml", SmallScans.DESCRIPTION.getBytes(StandardCharsets.UTF_8));
                all.put("EN." + jug, files);
            }
        }
        return new Jugs(all);
    }

    List<String> numbers() {
        return List.copyOf(files.keySet());
    }

    /** Plans and approves the campaign, and returns a token with which to do the rest. */
    String approveIn(RunningService service, Path scratch) throws IOException {
        Path sheet = Files.writeString(
                scratch.resolve("inventory.csv"),
                numbers().stream()
                        .map(number -> number + ",Jug,terracotta,18 x 14 x 12 cm,web\n")
                        .collect(Collectors.joining("", "id,title,material,dimensions,purpose\n", "")));
        Campaigns campaigns = service.bean(Campaigns.class);
        campaigns.plan(CAMPAIGN, Inventory.read(sheet, ReadOptions.NONE), terms -> terms, List.of());
        campaigns.approve(CAMPAIGN, "The manager", Progress.UNHEARD);
        return service.token(Role.values());
    }
}
