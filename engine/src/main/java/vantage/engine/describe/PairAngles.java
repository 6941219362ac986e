package vantage.engine.describe;

import vantage.engine.cloud.PointCloud;

/**
 * How one oriented point lies to another, in the frame made by the first's normal and the line between the two. Each
 * angle is given by its sine. Reuse one for many pairs.
 */
public final class PairAngles {
    private float rise;
    private float twist;
    private float bend;

    /** The points must be this distance apart, which is above zero. */
    public void measure(PointCloud cloud, int point, int other, float distance) {
        float dx = (cloud.x(other) - cloud.x(point)) / distance;
        float dy = (cloud.y(other) - cloud.y(point)) / distance;
        float dz = (cloud.z(other) - cloud.z(point)) / distance;
        float ux = cloud.normalX(point);
        float uy = cloud.normalY(point);
        float uz = cloud.normalZ(point);
        float mx = cloud.normalX(other);
        float my = cloud.normalY(other);
        float mz = cloud.normalZ(other);
        rise = ux * dx + uy * dy + uz * dz;
        float run = (float) Math.sqrt(Math.max(1e-6f, 1 - rise * rise));
        twist = (mx * (dy * uz - dz * uy) + my * (dz * ux - dx * uz) + mz * (dx * uy - dy * ux)) / run;
        bend = (mx * dx + my * dy + mz * dz - rise * cloud.cosine(point, other)) / run;
    }

    /** Of the line, above the first point's tangent plane. */
    public float rise() {
        return rise;
    }

    /** Of the other normal, across the line. */
    public float twist() {
        return twist;
    }

    /** Of the other normal, along the line. */
    public float bend() {
        return bend;
    }
}
