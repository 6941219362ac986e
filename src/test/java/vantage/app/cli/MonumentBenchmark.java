package vantage.app.cli;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.cli.frame.Console;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.sensor.read.ScanFiles;

/**
 * Surveys a carved mound 24 m across, in map coordinates, digitises it in this JVM's heap, and measures the result against
 * the truth. Arguments: the number of points, the number of stations, and a folder with room for 60 bytes a point.
 */
public final class MonumentBenchmark {
    private static final Vec3 SITE = new Vec3(500_000, 4_500_000, 300);
    private static final double NOISE_METRES = 0.002;

    private MonumentBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        int points = Integer.parseInt(arguments[0]);
        int stations = Integer.parseInt(arguments[1]);
        Path home = Path.of(arguments[2]);
        Path scans = Files.createDirectories(home.resolve("scans"));
        for (int station = 0; station < stations; station++) {
            survey(scans.resolve("station-" + station + ".ply"), points / stations, station, stations);
        }
        Path out = home.resolve("out");
        String[] command = {"digitise", scans + "", "--units", "m", "--out", out + "", "--data", home + "/data"};
        Vantage.run(new Console(System.out, System.err, 0), command);

        PointCloud master = ScanFiles.read(out.resolve("master.ply")).points();
        double[] errors = IntStream.range(0, master.size())
                .mapToObj(vertex -> master.position(vertex).minus(SITE))
                .filter(at -> at.z() > 1)
                .mapToDouble(at -> 1000 * Math.abs(at.length() - radius(at.unit())))
                .toArray();
        System.out.printf(
                "Half the master is within %.2f mm of the truth, and 95%% within %.2f mm.%n",
                Quantiles.median(errors), Quantiles.of(errors, 0.95));
        for (JsonNode scan :
                JsonMapper.shared().readTree(out.resolve("poses.json")).path("scans")) {
            System.out.println(scan.path("file").asString() + ": " + shiftOf(scan.path("pose")));
        }
    }

    private static String shiftOf(JsonNode pose) {
        return pose.isArray()
                ? "moved by %.2f mm"
                        .formatted(1000
                                * Pose.ofRows(JsonMapper.shared().treeToValue(pose, double[][].class))
                                        .apply(SITE)
                                        .distanceTo(SITE))
                : "left out";
    }

    /** A station has a sector of the mound, half of which it shares with its neighbours. */
    private static void survey(Path file, int points, int station, int stations) throws IOException {
        var random = new SplittableRandom(station);
        double sector = 2 * Math.PI / stations;
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.write(("ply\nformat binary_big_endian 1.0\nelement vertex " + points
                            + "\nproperty double x\nproperty double y\nproperty double z"
                            + "\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n")
                    .getBytes(StandardCharsets.US_ASCII));
            for (int point = 0; point < points; point++) {
                double bearing = sector * (station + (stations == 1 ? 1 : 1.5) * random.nextDouble());
                double up = random.nextDouble();
                double level = Math.sqrt(1 - up * up);
                var way = new Vec3(level * Math.cos(bearing), level * Math.sin(bearing), up);
                Vec3 at = SITE.plus(way.times(radius(way) + NOISE_METRES * random.nextGaussian()));
                out.writeDouble(at.x());
                out.writeDouble(at.y());
                out.writeDouble(at.z());
                out.write(new byte[] {(byte) 190, (byte) (120 + 60 * up), 110});
            }
        }
    }

    private static double radius(Vec3 way) {
        return 12
                + 1.2 * Math.sin(4 * way.x() + 1) * Math.cos(3 * way.y())
                + 0.4 * Math.sin(11 * way.y() + 5 * way.z() * way.x()) * Math.sin(9 * way.z() + 7 * way.x())
                + 0.05 * Math.sin(60 * way.x()) * Math.sin(50 * way.z());
    }
}
