package vantage.engine.witness;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

/** Knows where surface was measured, and vouches for the places that lie on it. */
public final class Witness {
    private static final int MOST_SAMPLES = 20_000;
    private static final int MOST_CUTS = 32;

    /** Each chunk of work asks for a test of its own, which holds its scratch space. */
    private final Supplier<Predicate<Vec3>> tests;

    /** The width of the smallest gap that it can tell. */
    private final double grain;

    private Witness(Supplier<Predicate<Vec3>> tests, double grain) {
        this.tests = tests;
        this.grain = grain;
    }

    /** Vouches for places within two spacings of a point and, where that has a normal, close to its tangent plane. */
    public static Witness of(List<Scan> scans) {
        List<KdTree> trees =
                scans.stream().map(scan -> new KdTree(scan.points())).toList();
        return new Witness(
                () -> {
                    var near = new Neighbours(1);
                    return place -> {
                        for (int scan = 0; scan < scans.size(); scan++) {
                            if (liesOn(scans.get(scan), trees.get(scan), place, near)) {
                                return true;
                            }
                        }
                        return false;
                    };
                },
                2 * scans.stream().mapToDouble(Scan::spacing).min().orElse(0));
    }

    /** Vouches for places within reach of a mesh, unless the nearest part of it is filled. */
    public static Witness of(Mesh mesh, double reach) {
        var tree = new TriangleTree(mesh);
        return new Witness(
                () -> {
                    var hit = new Hit();
                    return place -> {
                        Vec3 at = place.minus(mesh.vertices().origin());
                        return tree.closest(at.x(), at.y(), at.z(), reach, hit)
                                && !mesh.isTriangleFilled(hit.triangle());
                    };
                },
                reach);
    }

    /** How far off a scan's surface a place may lie and still be on it: its noise, and its curving between points. */
    public static double tolerance(Scan scan) {
        return 3 * scan.noise() + scan.spacing() / 2;
    }

    /** The share of an even sample of the points that it vouches for; 0 if there are none. */
    public double share(PointCloud points, Workers workers) {
        PointCloud sample = points.sample(MOST_SAMPLES);
        var count = new AtomicInteger();
        workers.forEachChunk(sample.size(), (from, to) -> {
            Predicate<Vec3> test = tests.get();
            for (int point = from; point < to; point++) {
                count.addAndGet(test.test(sample.position(point)) ? 1 : 0);
            }
        });
        return count.get() / (double) Math.max(1, sample.size());
    }

    /** Only the points that it vouches for. */
    public PointCloud vouchedFor(PointCloud points, Workers workers) {
        boolean[] unseen = unseen(points, workers);
        return points.filter(point -> !unseen[point]);
    }

    /**
     * The same mesh, marked as filled wherever it already was or nothing vouches for it. A hole is often closed by long
     * triangles between measured vertices, so the insides of triangles are tried too.
     */
    public Mesh mark(Mesh mesh, Workers workers) {
        boolean[] filled = unseen(mesh.vertices(), workers);
        for (int vertex = 0; vertex < filled.length; vertex++) {
            filled[vertex] |= mesh.isFilled(vertex);
        }
        var byVertices = new Mesh(mesh.vertices(), mesh.corners(), filled.clone());
        boolean[] spansGap = new boolean[mesh.triangleCount()];
        workers.forEachChunk(spansGap.length, (from, to) -> {
            Predicate<Vec3> test = tests.get();
            for (int triangle = from; triangle < to; triangle++) {
                spansGap[triangle] = !byVertices.isTriangleFilled(triangle) && spansGap(mesh, triangle, test);
            }
        });
        int[] corners = mesh.corners();
        for (int corner = 0; corner < corners.length; corner++) {
            filled[corners[corner]] |= spansGap[corner / 3];
        }
        return new Mesh(mesh.vertices(), corners, filled);
    }

    private boolean[] unseen(PointCloud points, Workers workers) {
        boolean[] unseen = new boolean[points.size()];
        workers.forEachChunk(unseen.length, (from, to) -> {
            Predicate<Vec3> test = tests.get();
            for (int point = from; point < to; point++) {
                unseen[point] = !test.test(points.position(point));
            }
        });
        return unseen;
    }

    /** Cuts the triangle into like ones of about the grain's size, and tries the centres of those that point as it does. */
    private boolean spansGap(Mesh mesh, int triangle, Predicate<Vec3> test) {
        Vec3 a = mesh.vertices().position(mesh.corner(triangle, 0));
        Vec3 ab = mesh.vertices().position(mesh.corner(triangle, 1)).minus(a);
        Vec3 ac = mesh.vertices().position(mesh.corner(triangle, 2)).minus(a);
        double longest = Math.max(Math.max(ab.length(), ac.length()), ab.distanceTo(ac));
        int cuts = (int) Math.min(MOST_CUTS, longest / grain);
        for (int i = 0; i < cuts; i++) {
            for (int j = 0; i + j < cuts; j++) {
                if (!test.test(a.plus(ab.times((i + 1.0 / 3) / cuts)).plus(ac.times((j + 1.0 / 3) / cuts)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean liesOn(Scan scan, KdTree tree, Vec3 place, Neighbours near) {
        PointCloud points = scan.points();
        Vec3 at = place.minus(points.origin());
        tree.nearest(
                (float) at.x(), (float) at.y(), (float) at.z(), (float) (2 * scan.spacing() + 3 * scan.noise()), near);
        return near.size() > 0
                && (!points.hasNormals()
                        || Math.abs(points.normal(near.point(0)).dot(at.minus(points.offset(near.point(0)))))
                                <= tolerance(scan));
    }
}
