package vantage.engine.retrieve.piece;

import java.util.function.DoubleUnaryOperator;
import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;

/**
 * The eigenvectors and eigenvalues of the scatter of a support about its centre, from the widest to the thinnest. The
 * axes are right-handed: z is on the side of the normal, and x on the side where more of the support lies.
 */
public record Axes(Vec3 x, Vec3 y, Vec3 z, double widest, double middle, double thinnest) {
    /** Takes the weight of a neighbour by its distance. */
    public static Axes of(Support support, DoubleUnaryOperator weight) {
        var scatter = new Scatter3();
        for (int k = 0; k < support.count(); k++) {
            double root = Math.sqrt(weight.applyAsDouble(support.distance(k)));
            double x = root * support.along(k, Vec3.X);
            double y = root * support.along(k, Vec3.Y);
            double z = root * support.along(k, Vec3.Z);
            // With its mirror image, so that the mean is the centre.
            scatter.add(x, y, z);
            scatter.add(-x, -y, -z);
        }
        scatter.fit();
        Vec3 z = scatter.normal().times(scatter.normal().dot(support.normal()) < 0 ? -1 : 1);
        return across(z, scatter.thickness() * scatter.thickness(), support, weight);
    }

    private static Axes across(Vec3 z, double thinnest, Support support, DoubleUnaryOperator weight) {
        Vec3 first = z.perpendicular();
        Vec3 second = z.cross(first);
        double uu = 0;
        double uv = 0;
        double vv = 0;
        double sumU = 0;
        double sumV = 0;
        for (int k = 0; k < support.count(); k++) {
            double share = weight.applyAsDouble(support.distance(k)) / support.count();
            double u = support.along(k, first);
            double v = support.along(k, second);
            uu += share * u * u;
            uv += share * u * v;
            vv += share * v * v;
            sumU += u;
            sumV += v;
        }
        double angle = StrictMath.atan2(2 * uv, uu - vv) / 2;
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        Vec3 x = first.times(cos).plus(second.times(sin)).times(sumU * cos + sumV * sin < 0 ? -1 : 1);
        double gap = Math.sqrt((uu - vv) * (uu - vv) / 4 + uv * uv);
        return new Axes(x, z.cross(x), z, (uu + vv) / 2 + gap, (uu + vv) / 2 - gap, thinnest);
    }
}
