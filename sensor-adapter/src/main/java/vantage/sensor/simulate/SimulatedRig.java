package vantage.sensor.simulate;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.view.Mounting;
import vantage.engine.view.Rig;
import vantage.engine.view.Sensor;
import vantage.engine.view.Sightlines;
import vantage.engine.view.Station;
import vantage.engine.view.Stop;
import vantage.engine.view.Turntable;
import vantage.engine.view.Volume;
import vantage.engine.work.Workers;
import vantage.sensor.rig.Arm;
import vantage.sensor.rig.Greeting;
import vantage.sensor.rig.Reply;
import vantage.sensor.rig.RigDriver;
import vantage.sensor.write.PlyWriter;

/**
 * A rig that scans a mesh. Its greeting gives only the ball that holds the object, and its poses are a little out, as a
 * real rig's are. The same seed gives the same scan at a stop, whatever was asked before.
 */
public final class SimulatedRig implements RigDriver {
    private static final double POSE_ERROR_DEGREES = 0.15;
    /** The radius of the rig's volume, over that of the object. */
    private static final double ROOM = 1.08;

    private static final int STEP_DEGREES = 15;
    private static final int TABLE_SIDES = 48;
    private static final int TABLE_COLOUR = 0x505050;

    private final String name;
    private final Mesh mesh;
    private final long seed;
    private final Workers workers;
    private final Optics optics;
    private final Greeting greeting;
    private final Pose uprightFromMesh;
    private final Pose invertedFromMesh;
    private final Map<Pose, RangeScanner> scenes = new HashMap<>();

    /** What holds the object. */
    public enum Support {
        /** It shows in the scans and hides the underside. The mesh stands on it with z up. */
        TURNTABLE,
        FLOATING
    }

    /** Takes a mesh with some area, in these units. */
    public SimulatedRig(Mesh mesh, String units, ScannerProfile profile, Support support, long seed, Workers workers) {
        this.mesh = mesh;
        this.seed = seed;
        this.workers = workers;
        PointCloud vertices = mesh.vertices();
        Bounds bounds = vertices.bounds();
        name = "the simulator with seed " + seed + " and a mesh of " + mesh.triangleCount() + " triangles";
        double radius = ROOM
                * IntStream.range(0, vertices.size())
                        .mapToDouble(vertex -> vertices.position(vertex).distanceTo(bounds.centre()))
                        .max()
                        .orElseThrow();
        var middle = new Vec3(0, 0, bounds.size().z() / 2);
        optics = profile.optics(radius);
        greeting = new Greeting(units, rig(optics, new Volume(middle, radius), support));
        Pose centred = Pose.translation(bounds.centre().times(-1));
        uprightFromMesh = Pose.translation(middle).times(centred);
        // A person puts the object back at any angle, and never quite in the middle.
        Pose anyhow = Pose.rotation(Vec3.Z, 2 * Math.PI * new SplittableRandom(seed).nextDouble());
        invertedFromMesh = anyhow.times(Pose.translation(middle.plus(Vec3.X.times(0.03 * radius))))
                .times(Pose.rotation(Vec3.X, Math.PI))
                .times(centred);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Greeting greeting() {
        return greeting;
    }

    @Override
    public Reply take(int stop) {
        Stop at = greeting.rig().stops().get(stop);
        var random = new Random(seed * Rig.MOST_STOPS + stop);
        PointCloud scan = scenes.computeIfAbsent(rigFromMesh(at), this::scene)
                .scan(at.rigFromCamera(), random.nextLong(), workers);
        if (scan.size() == 0) {
            return new Reply.Blocked("Nothing can be measured from there.");
        }
        var error = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        Pose slip = Pose.rotation(error.unit(), Math.toRadians(POSE_ERROR_DEGREES) * error.length());
        return new Reply.Scanned("simulated.ply", out -> PlyWriter.write(scan, out), slip.times(at.rigFromCamera()));
    }

    @Override
    public Optional<Sightlines> truth(Workers pool) {
        var mounting = new Mounting(greeting.rig());
        List<Station> stations = greeting.rig().stops().stream()
                .map(stop -> {
                    Pose meshFromRig = rigFromMesh(stop).inverse();
                    return mounting.station(meshFromRig.times(stop.rigFromCamera()), meshFromRig);
                })
                .toList();
        return Optional.of(new Sightlines(mesh, stations, pool));
    }

    private static Rig rig(Optics optics, Volume volume, Support support) {
        boolean floats = support == Support.FLOATING;
        List<Arm.Height> heights = (floats
                        ? IntStream.of(15, 40, 60, 80, -15, -40, -60, -80)
                        : IntStream.of(10, 30, 50, 65, 80))
                .mapToObj(Arm.Height::of)
                .toList();
        var arm = new Arm(volume.centre(), ScannerProfile.STAND_OFF * volume.radius(), STEP_DEGREES, heights, false);
        var sensor = new Sensor(
                optics.width(),
                optics.height(),
                optics.focalPixels(),
                optics.maxIncidenceDegrees(),
                optics.projectorOffset(),
                optics.noise());
        return floats
                ? new Rig(sensor, volume, arm.floating(), null)
                : new Rig(sensor, volume, arm.bothWaysUp(), new Turntable(Vec3.ZERO, Vec3.Z, volume.radius()));
    }

    private Pose rigFromMesh(Stop stop) {
        return Arm.INVERTED.equals(stop.mount()) ? invertedFromMesh : uprightFromMesh;
    }

    private RangeScanner scene(Pose rigFromMesh) {
        Mesh object = mesh.withVertices(mesh.vertices().moved(rigFromMesh).about(Vec3.ZERO));
        Turntable table = greeting.rig().turntable();
        return new RangeScanner(table == null ? object : onTable(object, table.radius()), optics);
    }

    private static Mesh onTable(Mesh object, double radius) {
        float[] rim = new float[3 * TABLE_SIDES];
        int[] colours = new int[TABLE_SIDES];
        for (int corner = 0; corner < TABLE_SIDES; corner++) {
            Pose.rotation(Vec3.Z, 2 * Math.PI * corner / TABLE_SIDES)
                    .rotate(Vec3.X.times(radius))
                    .writeTo(rim, corner);
            colours[corner] = TABLE_COLOUR;
        }
        int first = object.vertices().size();
        IntStream fan = IntStream.range(2, TABLE_SIDES)
                .flatMap(corner -> IntStream.of(first, first + corner - 1, first + corner));
        return new Mesh(
                PointCloud.joined(List.of(object.vertices(), new PointCloud(Vec3.ZERO, rim).withColours(colours))),
                IntStream.concat(IntStream.of(object.corners()), fan).toArray());
    }
}
