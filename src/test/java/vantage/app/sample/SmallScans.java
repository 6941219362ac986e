package vantage.app.sample;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import vantage.app.files.Durable;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;
import vantage.sensor.simulate.Optics;
import vantage.sensor.simulate.RangeScanner;
import vantage.sensor.simulate.Vessel;
import vantage.sensor.write.PlyWriter;

/** Coarse simulated scans of a jug, from the side that has its handle. */
public final class SmallScans {
    public static final String DESCRIPTION = """
            id: 1887.10
            title: Jug <b>&amp; "ewer"
            description: A generated jug.
            language: en
            type: jug
            Units: Millimetres
            purpose: Web
            institution: Example Museum
            rights: http://creativecommons.org/licenses/by/4.0/
            baseUrl: https://museum.example.org/3d/
            """;

    private static final RangeScanner SCANNER =
            new RangeScanner(Vessel.generate(1), new Optics(160, 160, 320, 65, new Vec3(70, 0, 0), 0.06, 0.001));

    private SmallScans() {}

    public static Pose jugFromCamera(int degrees) {
        Vec3 target = new Vec3(10, 0, 88);
        Vec3 eye = target.plus(Pose.rotation(Vec3.Z, Math.toRadians(degrees)).rotate(new Vec3(470, 0, 90)));
        return Pose.looking(eye, target, Vec3.Z);
    }

    public static Path write(Path file, int degrees) throws IOException {
        Files.createDirectories(file.getParent());
        try (Workers workers = Workers.onEveryCore()) {
            Durable.write(file, out -> PlyWriter.write(SCANNER.scan(jugFromCamera(degrees), degrees, workers), out));
        }
        return file;
    }

    /** A described folder with a scan from each of these directions. */
    public static Path folder(Path folder, int... degrees) throws IOException {
        for (int direction : degrees) {
            write(folder.resolve("view " + direction + ".ply"), direction);
        }
        Files.writeString(folder.resolve("object.yaml"), DESCRIPTION);
        return folder;
    }
}
