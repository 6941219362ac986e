package vantage.app.speed;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.engine.clean.Outliers;
import vantage.engine.clean.Planes;
import vantage.engine.cloud.Neighbourhoods;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.describe.Descriptors;
import vantage.engine.describe.Fpfh;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.register.Refinement;
import vantage.engine.scan.Scan;
import vantage.engine.simplify.Simplifier;
import vantage.engine.surface.Closure;
import vantage.engine.surface.Fusion;
import vantage.engine.surface.FusionSettings;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;

/** Eight building blocks on Stanford's bunny scans, which are in metres: warm, on every core, search trees included. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx2g")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class Kernels {
    private static final double MM = 0.001;
    private static final int NEIGHBOURS = 20;
    private static final Pose NUDGE = Pose.translation(new Vec3(2 * MM, 2 * MM, 2 * MM));

    /** Holds {@code scans}, and their poses in {@code truth/poses.json}. */
    @Param("../shared/data/scans/bunny")
    public String folder;

    private final Workers workers = Workers.onEveryCore();
    private final List<Scan> thinned = new ArrayList<>();
    private PointCloud merged;
    private PointCloud fixed;
    private PointCloud moving;
    private Mesh surface;

    @Setup
    public void load() {
        Map<String, PointCloud> placed = new LinkedHashMap<>();
        for (JsonNode scan : JsonMapper.shared()
                .readTree(Path.of(folder, "truth/poses.json"))
                .get("scans")) {
            String name = scan.get("file").asString();
            Pose pose = Pose.ofRows(JsonMapper.shared().treeToValue(scan.get("pose"), double[][].class));
            PointCloud points = read(name).points();
            placed.put(name, facingTheScanner(points).moved(pose).about(Vec3.ZERO));
            Vec3 eye = points.centroid().plus(Vec3.Z.times(10 * points.bounds().diagonal()));
            thinned.add(new Scan(facingTheScanner(VoxelGrid.thin(points, MM)), eye, true, MM, MM / 10).moved(pose));
        }
        merged = PointCloud.joined(List.copyOf(placed.values())).withNormals(null);
        fixed = placed.get("bun000.ply");
        moving = placed.get("bun045.ply");
        surface = poisson();
    }

    @TearDown
    public void close() {
        workers.close();
    }

    @Benchmark
    public ScanFile readAsciiPly() {
        return read("bun000.ply");
    }

    @Benchmark
    public PointCloud voxelGrid() {
        return VoxelGrid.thin(merged, MM);
    }

    @Benchmark
    public PointCloud normals() {
        return withNormals(merged);
    }

    @Benchmark
    public PointCloud outliers() {
        var around = new Neighbourhoods(merged, NEIGHBOURS, workers);
        boolean[] outlying = new Outliers(around, new Planes(merged, around, workers)).find(workers);
        return merged.filter(point -> !outlying[point]);
    }

    @Benchmark
    public Descriptors fpfh() {
        return Fpfh.describe(fixed, 3 * MM, workers);
    }

    /** The first reach is four cells, or 5 mm. */
    @Benchmark
    public Pose icp() {
        return Refinement.of(moving, NUDGE, fixed, 1.25 * MM).knownFromScan();
    }

    /** The cell is that of an octree of depth 8, round a cube a tenth larger than the points. */
    @Benchmark
    public Mesh poisson() {
        Vec3 size = merged.bounds().size();
        double cell = 1.1 * Math.max(size.x(), Math.max(size.y(), size.z())) / 256;
        return Fusion.fuse(thinned, new FusionSettings(cell, Closure.SOLID), workers, Progress.UNHEARD)
                .mesh();
    }

    @Benchmark
    public Mesh simplify() {
        return Simplifier.simplify(surface, 20_000, workers, Progress.UNHEARD);
    }

    /** The size of the inputs and the quality of the results, without which the times would say little. */
    String evidence() {
        Pose found = icp();
        double errorMm = IntStream.range(0, moving.size())
                .mapToDouble(point -> found.apply(moving.position(point)).distanceTo(moving.position(point)) / MM)
                .average()
                .orElseThrow();
        return String.format(
                Locale.ROOT,
                "%,d merged points; %,d oriented points give %,d triangles. ICP ends %.2f mm from the reference pose.",
                merged.size(),
                thinned.stream().mapToInt(scan -> scan.points().size()).sum(),
                surface.triangleCount(),
                errorMm);
    }

    private ScanFile read(String name) {
        return ScanFiles.read(Path.of(folder, "scans", name), name);
    }

    private PointCloud withNormals(PointCloud points) {
        return new Planes(points, new Neighbourhoods(points, NEIGHBOURS, workers), workers).unoriented();
    }

    private PointCloud facingTheScanner(PointCloud points) {
        PointCloud unoriented = withNormals(points);
        return unoriented.flipped(point -> unoriented.normalZ(point) < 0);
    }
}
