package vantage.engine.predict;

import java.util.stream.IntStream;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;

/** Spreads points over a model, inside too, with normals that face the air however its triangles are wound. */
public final class Strewing {
    /** In spacings: a ray starts this far past a surface, so as not to meet it again. */
    private static final double PAST = 1e-3;

    private static final int MOST_CROSSINGS = 16;

    private final Mesh mesh;
    private final TriangleTree tree;
    private final Vec3 middle;
    private final double spacing;
    private final Hit hit = new Hit();
    private final OrientedPoints points = new OrientedPoints();

    private Strewing(Mesh mesh, double spacing) {
        this.mesh = mesh;
        this.spacing = spacing;
        tree = new TriangleTree(mesh);
        middle = mesh.vertices().centroid();
    }

    /** About one point to a cell, about the origin zero. */
    public static PointCloud over(Mesh model, double cell) {
        var strewing = new Strewing(model.withVertices(model.vertices().about(Vec3.ZERO)), cell / 2);
        IntStream.range(0, model.triangleCount())
                .filter(triangle -> model.area(triangle) > 0)
                .forEach(strewing::strew);
        return VoxelGrid.thin(strewing.points.cloud(), cell);
    }

    /** In rows parallel to the first edge. */
    private void strew(int triangle) {
        Vec3 a = mesh.vertices().offset(mesh.corner(triangle, 0));
        Vec3 b = mesh.vertices().offset(mesh.corner(triangle, 1));
        Vec3 c = mesh.vertices().offset(mesh.corner(triangle, 2));
        Vec3 normal = towardsAir(a.plus(b).plus(c).times(1.0 / 3), mesh.normal(triangle));
        int rows = 1 + (int) (Math.max(c.distanceTo(a), c.distanceTo(b)) / spacing);
        for (int row = 0; row < rows; row++) {
            double up = (row + 0.5) / rows;
            Vec3 start = a.plus(c.minus(a).times(up));
            Vec3 along = b.minus(a).times(1 - up);
            int count = 1 + (int) (along.length() / spacing);
            for (int step = 0; step < count; step++) {
                points.add(start.plus(along.times((step + 0.5) / count)), normal);
            }
        }
    }

    /** A ray into the air crosses a closed surface an even number of times. On an open one, the outer side wins a tie. */
    private Vec3 towardsAir(Vec3 place, Vec3 normal) {
        Vec3 outer = normal.dot(place.minus(middle)) < 0 ? normal.times(-1) : normal;
        Vec3 inner = outer.times(-1);
        return crossings(place, outer) % 2 == 1 && crossings(place, inner) % 2 == 0 ? inner : outer;
    }

    private int crossings(Vec3 place, Vec3 way) {
        int count = 0;
        Vec3 from = place.plus(way.times(PAST * spacing));
        while (count < MOST_CROSSINGS
                && tree.firstHit(from.x(), from.y(), from.z(), way.x(), way.y(), way.z(), Float.MAX_VALUE, hit)) {
            from = from.plus(way.times(hit.distance() + PAST * spacing));
            count++;
        }
        return count;
    }
}
