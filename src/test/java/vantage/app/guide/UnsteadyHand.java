package vantage.app.guide;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.view.Stop;
import vantage.engine.work.Workers;
import vantage.sensor.rig.Arm;
import vantage.sensor.simulate.Optics;
import vantage.sensor.simulate.RangeScanner;

/** A person who scans a pot on a table as they are told, but some degrees and millimetres out. */
public final class UnsteadyHand {
    private static final double TABLE_RADIUS = 160;
    private static final int TABLE_SIDES = 48;

    private final Vec3 middle;
    private final Pose invertedFromPot;
    private final RangeScanner upright;
    private final RangeScanner inverted;
    private final Random random;

    /** A scan, and where it was truly taken. */
    public record Taken(PointCloud scan, Pose potFromCamera) {}

    /** Takes a pot that stands on z = 0, and the pixels across the scanner's picture. */
    public UnsteadyHand(Mesh pot, int pixels, long seed) {
        random = new Random(seed);
        middle = new Vec3(0, 0, pot.vertices().bounds().max().z() / 2);
        invertedFromPot = Pose.translation(new Vec3(4, -3, 0))
                .times(Pose.rotationAbout(middle, new Vec3(random.nextGaussian(), random.nextGaussian(), 0), Math.PI));
        var optics = new Optics(pixels, pixels, 1.5 * pixels, 60, new Vec3(80, 0, 0), 0.1, 0.0005);
        upright = new RangeScanner(onTable(pot, Pose.IDENTITY), optics);
        inverted = new RangeScanner(onTable(pot, invertedFromPot), optics);
    }

    /** The standard deviations are 2° round the pot and in height, 8 mm in distance, and 1.5° of aim about each axis. */
    public Taken take(Stop stop, Workers workers) {
        Pose asked = stop.rigFromCamera();
        Pose rigFromCamera = Pose.rotationAbout(middle, Vec3.Z, slip(2))
                .times(Pose.rotationAbout(middle, asked.rotate(Vec3.X), slip(2)))
                .times(asked)
                .times(Pose.translation(Vec3.Z.times(8 * random.nextGaussian())))
                .times(Pose.rotation(Vec3.X, slip(1.5)))
                .times(Pose.rotation(Vec3.Y, slip(1.5)))
                .times(Pose.rotation(Vec3.Z, slip(1.5)));
        boolean turned = Arm.INVERTED.equals(stop.mount());
        return new Taken(
                (turned ? inverted : upright).scan(rigFromCamera, random.nextLong(), workers),
                turned ? invertedFromPot.inverse().times(rigFromCamera) : rigFromCamera);
    }

    private double slip(double degrees) {
        return Math.toRadians(degrees) * random.nextGaussian();
    }

    private static Mesh onTable(Mesh pot, Pose rigFromPot) {
        float[] rim = new float[3 * TABLE_SIDES];
        for (int corner = 0; corner < TABLE_SIDES; corner++) {
            Pose.rotation(Vec3.Z, 2 * Math.PI * corner / TABLE_SIDES)
                    .rotate(Vec3.X.times(TABLE_RADIUS))
                    .writeTo(rim, corner);
        }
        int first = pot.vertices().size();
        IntStream fan = IntStream.range(2, TABLE_SIDES)
                .flatMap(corner -> IntStream.of(first, first + corner - 1, first + corner));
        PointCloud table = new PointCloud(Vec3.ZERO, rim).withColours(new int[TABLE_SIDES]);
        return new Mesh(
                PointCloud.joined(List.of(pot.vertices().moved(rigFromPot).about(Vec3.ZERO), table)),
                IntStream.concat(IntStream.of(pot.corners()), fan).toArray());
    }
}
