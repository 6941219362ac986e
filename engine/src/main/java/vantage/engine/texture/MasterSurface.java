package vantage.engine.texture;

import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Adjacency;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;

/** The full surface, ready to say which place on it a place on the simplified one stands for. */
final class MasterSurface {
    /** A walk may be long where the master is much finer than the texture, but one over a fold is soon given up. */
    private static final int MOST_STEPS = 1024;

    private static final int STEPS_PER_BACK_FACE = 256;

    private final Mesh mesh;
    private final PointCloud vertices;
    private final int[] twins;
    private final TriangleTree tree;
    private final double reach;

    /** Takes a mesh with vertex normals, and the furthest that it is expected to lie from the simplified one. */
    MasterSurface(Mesh mesh, double reach) {
        this.mesh = mesh;
        this.reach = reach;
        vertices = mesh.vertices();
        twins = Adjacency.twins(mesh.corners(), vertices.size());
        tree = new TriangleTree(mesh);
    }

    Walker walker() {
        return new Walker();
    }

    /**
     * Follows a row of texels across the surface. Each lies a step or two from the last, so walking from triangle to
     * triangle is far quicker than searching the tree, and cannot jump through a wall. For one thread at a time.
     */
    final class Walker {
        private final Hit hit = new Hit();
        private int triangle = Adjacency.NONE;
        private double first;
        private double second;
        private double third;

        /** Says that the next place is not near the last. */
        void lift() {
            triangle = Adjacency.NONE;
        }

        /** Goes to where the line through a place along its normal meets surface that faces the same way. */
        void moveTo(double x, double y, double z, double nx, double ny, double nz) {
            if (triangle != Adjacency.NONE && walk(x, y, z, nx, ny, nz)) {
                return;
            }
            if (!tree.closestFacing(x, y, z, nx, ny, nz, reach, hit)) {
                tree.closest(x, y, z, Double.POSITIVE_INFINITY, hit);
            }
            triangle = hit.triangle();
            if (!walk(x, y, z, nx, ny, nz)) {
                triangle = hit.triangle();
                first = hit.weight(0);
                second = hit.weight(1);
                third = hit.weight(2);
            }
        }

        int triangle() {
            return triangle;
        }

        /** Those of the triangle's corners. */
        double[] weights() {
            return new double[] {first, second, third};
        }

        boolean isFilled() {
            return mesh.isTriangleFilled(triangle);
        }

        Vec3 place() {
            return blend(vertices.offset(corner(0)), vertices.offset(corner(1)), vertices.offset(corner(2)));
        }

        /** Of unit length, or nearly. */
        Vec3 normal() {
            int a = corner(0);
            int b = corner(1);
            int c = corner(2);
            return new Vec3(
                    first * vertices.normalX(a) + second * vertices.normalX(b) + third * vertices.normalX(c),
                    first * vertices.normalY(a) + second * vertices.normalY(b) + third * vertices.normalY(c),
                    first * vertices.normalZ(a) + second * vertices.normalZ(b) + third * vertices.normalZ(c));
        }

        private boolean walk(double x, double y, double z, double nx, double ny, double nz) {
            var from = new Vec3(x, y, z);
            var along = new Vec3(nx, ny, nz);
            for (int step = 0; step < MOST_STEPS && triangle != Adjacency.NONE; step++) {
                Vec3 a = vertices.offset(corner(0)).minus(from);
                Vec3 b = vertices.offset(corner(1)).minus(from);
                Vec3 c = vertices.offset(corner(2)).minus(from);
                first = b.cross(c).dot(along);
                second = c.cross(a).dot(along);
                third = a.cross(b).dot(along);
                if (first >= 0 && second >= 0 && third >= 0) {
                    double scale = 1 / (first + second + third);
                    first *= scale;
                    second *= scale;
                    third *= scale;
                    Vec3 gap = blend(a, b, c);
                    return gap.dot(gap) <= reach * reach;
                }
                step += first + second + third < 0 ? STEPS_PER_BACK_FACE : 0;
                // Cross the edge that faces the corner with the least weight.
                int edge = first <= second && first <= third ? 1 : second <= third ? 2 : 0;
                triangle = Math.floorDiv(twins[3 * triangle + edge], 3);
            }
            return false;
        }

        private int corner(int corner) {
            return mesh.corner(triangle, corner);
        }

        private Vec3 blend(Vec3 a, Vec3 b, Vec3 c) {
            return new Vec3(
                    first * a.x() + second * b.x() + third * c.x(),
                    first * a.y() + second * b.y() + third * c.y(),
                    first * a.z() + second * b.z() + third * c.z());
        }
    }
}
