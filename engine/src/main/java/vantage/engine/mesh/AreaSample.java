package vantage.engine.mesh;

import java.util.SplittableRandom;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/**
 * Places on a mesh, one at random in each of as many equal shares of its area. The same mesh always gives the same.
 *
 * @param places about the mesh's origin, with the normals of their triangles
 * @param triangles on which each lies
 */
@SuppressWarnings("ArrayRecordComponent") // never changed
public record AreaSample(PointCloud places, int[] triangles) {
    /** The mesh must have a triangle. */
    public static AreaSample of(Mesh mesh, int count) {
        var random = new SplittableRandom(0);
        PointCloud vertices = mesh.vertices();
        float[] offsets = new float[3 * count];
        float[] normals = new float[3 * count];
        int[] triangles = new int[count];
        double share = mesh.area() / count;
        int triangle = 0;
        double passed = mesh.area(0);
        for (int place = 0; place < count; place++) {
            double wanted = (place + random.nextDouble()) * share;
            while (passed < wanted && triangle < mesh.triangleCount() - 1) {
                passed += mesh.area(++triangle);
            }
            double outwards = Math.sqrt(random.nextDouble());
            double across = random.nextDouble();
            Vec3 offset = vertices.offset(mesh.corner(triangle, 0))
                    .times(1 - outwards)
                    .plus(vertices.offset(mesh.corner(triangle, 1)).times(outwards * (1 - across)))
                    .plus(vertices.offset(mesh.corner(triangle, 2)).times(outwards * across));
            offset.writeTo(offsets, place);
            mesh.normal(triangle).writeTo(normals, place);
            triangles[place] = triangle;
        }
        return new AreaSample(new PointCloud(vertices.origin(), offsets).withNormals(normals), triangles);
    }

    /** The places that are not on filled surface. */
    public PointCloud measured(Mesh mesh) {
        return places.filter(place -> !mesh.isTriangleFilled(triangles[place]));
    }
}
