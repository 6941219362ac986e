package vantage.engine.retrieve;

import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/**
 * Finds the frame in which a model is stored, stretched and spun. Its unit is the root mean square radius. Its z is the
 * axis of revolution if most of the surface has one, and otherwise the longest principal axis.
 */
public final class OwnFrame {
    private static final int SAMPLES = 1500;
    private static final int ROUNDS = 10;

    /** A normal that misses the axis by this much counts half. */
    private static final double MISS = 0.04;

    private static final double LEAST_ROUND_SHARE = 0.4;

    private record Axis(Vec3 direction, Vec3 through) {
        /** How fast a turn about the axis moves a point off its tangent plane: 0 all over a surface of revolution. */
        double agreement(Vec3 point, Vec3 normal) {
            double miss = direction.cross(point.minus(through)).dot(normal) / MISS;
            return 1 / (1 + miss * miss);
        }
    }

    private OwnFrame() {}

    /** Where the shape, in its own frame, lies on the model. */
    public static Placing modelFromShape(Mesh model) {
        PointCloud samples = samples(model);
        Vec3 centre = samples.centroid();
        PointCloud centred = samples.about(centre);
        double radius = Math.sqrt(IntStream.range(0, SAMPLES)
                .mapToDouble(point -> centred.offset(point).dot(centred.offset(point)))
                .average()
                .orElseThrow());
        List<Vec3> points = IntStream.range(0, SAMPLES)
                .mapToObj(point -> centred.offset(point).times(1 / radius))
                .toList();
        List<Vec3> principal = principalAxes(points);
        Axis axis = principal.stream()
                .map(start -> revolution(new Axis(start, Vec3.ZERO), points, samples))
                .filter(found -> roundShare(found, points, samples) >= LEAST_ROUND_SHARE)
                .max(Comparator.comparingDouble(found -> roundShare(found, points, samples)))
                .orElse(new Axis(principal.get(2), Vec3.ZERO));
        Vec3 z = axis.direction();
        Vec3 origin =
                centre.plus(axis.through().minus(z.times(axis.through().dot(z))).times(radius));
        Vec3 up = principal.get(Math.abs(principal.get(2).dot(z)) < Math.sqrt(0.5) ? 2 : 1);
        Pose turn = Pose.looking(Vec3.ZERO, z, up);
        return Placing.uniform(Pose.translation(origin).times(turn), radius);
    }

    /** Points spread evenly by area, with the normals of their triangles. */
    private static PointCloud samples(Mesh mesh) {
        var random = new SplittableRandom(1);
        float[] places = new float[3 * SAMPLES];
        float[] normals = new float[3 * SAMPLES];
        double share = mesh.area() / SAMPLES;
        int triangle = 0;
        double passed = mesh.area(0);
        for (int point = 0; point < SAMPLES; point++) {
            while (passed < (point + 0.5) * share) {
                passed += mesh.area(++triangle);
            }
            double out = Math.sqrt(random.nextDouble());
            double along = random.nextDouble();
            PointCloud vertices = mesh.vertices();
            vertices.offset(mesh.corner(triangle, 0))
                    .times(1 - out)
                    .plus(vertices.offset(mesh.corner(triangle, 1)).times(out * along))
                    .plus(vertices.offset(mesh.corner(triangle, 2)).times(out * (1 - along)))
                    .writeTo(places, point);
            mesh.normal(triangle).writeTo(normals, point);
        }
        return new PointCloud(mesh.vertices().origin(), places).withNormals(normals);
    }

    /** The line that most normals meet, by least squares on their moments, reweighted so that handles have no say. */
    private static Axis revolution(Axis start, List<Vec3> points, PointCloud normals) {
        Axis axis = start;
        for (int round = 0; round < ROUNDS; round++) {
            Vec3 u = axis.direction().perpendicular();
            Vec3 v = axis.direction().cross(u);
            var step = new LeastSquares(4);
            for (int point = 0; point < SAMPLES; point++) {
                Vec3 normal = normals.normal(point);
                Vec3 moment = points.get(point).minus(axis.through()).cross(normal);
                double[] row = {moment.dot(u), moment.dot(v), -normal.dot(v), normal.dot(u)};
                step.add(row, moment.dot(axis.direction()), axis.agreement(points.get(point), normal) / SAMPLES);
            }
            double[] change = step.solve(1e-4);
            axis = new Axis(
                    axis.direction()
                            .plus(u.times(change[0]))
                            .plus(v.times(change[1]))
                            .unit(),
                    axis.through().plus(u.times(change[2])).plus(v.times(change[3])));
        }
        return axis;
    }

    private static double roundShare(Axis axis, List<Vec3> points, PointCloud normals) {
        return IntStream.range(0, SAMPLES)
                .mapToDouble(point -> axis.agreement(points.get(point), normals.normal(point)))
                .average()
                .orElseThrow();
    }

    /** Of points about their centroid, the shortest first. */
    public static List<Vec3> principalAxes(List<Vec3> points) {
        var spread = new DMatrixRMaj(3, 3);
        points.forEach(point -> CommonOps_DDRM.multAddTransB(column(point), column(point), spread));
        var eigen = DecompositionFactory_DDRM.eig(3, true, true);
        eigen.decompose(spread);
        return Stream.of(0, 1, 2)
                .sorted(Comparator.comparingDouble(k -> eigen.getEigenvalue(k).real))
                .map(eigen::getEigenVector)
                .map(vector -> new Vec3(vector.get(0), vector.get(1), vector.get(2)))
                .toList();
    }

    private static DMatrixRMaj column(Vec3 v) {
        return new DMatrixRMaj(new double[] {v.x(), v.y(), v.z()});
    }
}
