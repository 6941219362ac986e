package vantage.engine.retrieve.piece;

import java.util.Arrays;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/**
 * The neighbours of a point, with their places in radii from it. Those that face away from it are left out, as by the
 * support angle of Johnson and Hebert (1999): they are the far side of a wall, which a scan would not show. Reuse one for
 * many points.
 *
 * <p>A support takes in much of a small cloud, so looking at every point is quicker than searching a tree.
 */
public final class Support {
    private final PointCloud cloud;
    private final float[] xs;
    private final float[] ys;
    private final float[] zs;
    private final float[] squares;
    private final int[] neighbours;
    private int centre;
    private int count;

    public Support(PointCloud cloud, double radius) {
        this.cloud = cloud;
        xs = new float[cloud.size()];
        ys = new float[cloud.size()];
        zs = new float[cloud.size()];
        squares = new float[cloud.size()];
        neighbours = new int[cloud.size()];
        for (int point = 0; point < cloud.size(); point++) {
            xs[point] = (float) (cloud.x(point) / radius);
            ys[point] = (float) (cloud.y(point) / radius);
            zs[point] = (float) (cloud.z(point) / radius);
        }
    }

    /** Gathers the neighbours of a point, which is not among them. */
    public Support about(int point) {
        centre = point;
        float x = xs[point];
        float y = ys[point];
        float z = zs[point];
        for (int other = 0; other < squares.length; other++) {
            float dx = xs[other] - x;
            float dy = ys[other] - y;
            float dz = zs[other] - z;
            squares[other] = dx * dx + dy * dy + dz * dz;
        }
        count = 0;
        for (int other = 0; other < squares.length; other++) {
            if (squares[other] < 1 && squares[other] > 0 && cloud.cosine(point, other) > 0) {
                neighbours[count++] = other;
            }
        }
        return this;
    }

    public PointCloud cloud() {
        return cloud;
    }

    public int centre() {
        return centre;
    }

    /** The normal at the centre. */
    public Vec3 normal() {
        return cloud.normal(centre);
    }

    public int count() {
        return count;
    }

    /** The point of the cloud that is the kth neighbour. They come in no order of distance. */
    public int point(int k) {
        return neighbours[k];
    }

    public int[] points() {
        return Arrays.copyOf(neighbours, count);
    }

    /** From 0 to 1. */
    public double distance(int k) {
        return Math.sqrt(squares[neighbours[k]]);
    }

    /** How far a neighbour lies from the centre along a direction. */
    public double along(int k, Vec3 direction) {
        int other = neighbours[k];
        return (xs[other] - xs[centre]) * direction.x()
                + (ys[other] - ys[centre]) * direction.y()
                + (zs[other] - zs[centre]) * direction.z();
    }

    /** The part of a neighbour's normal that lies along a direction. */
    public double facing(int k, Vec3 direction) {
        int other = neighbours[k];
        return cloud.normalX(other) * direction.x()
                + cloud.normalY(other) * direction.y()
                + cloud.normalZ(other) * direction.z();
    }

    /** The angle between a neighbour's normal and the centre's, as their chord: 0 when they agree, 1 at a right angle. */
    public double turn(int k) {
        return Math.sqrt(Math.max(0, 1 - cloud.cosine(centre, neighbours[k])));
    }
}
