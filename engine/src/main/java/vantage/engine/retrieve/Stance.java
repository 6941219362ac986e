package vantage.engine.retrieve;

import java.util.DoubleSummaryStatistics;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/**
 * How to stand a model for its picture when nothing says which way is up: on its main axis. If that is the y or z of
 * its file, somebody has stood it up already; otherwise the end that covers more ground goes below. It is a guess, fit
 * for a picture and for no record.
 *
 * @param front the direction of the model's broad side
 */
public record Stance(Vec3 up, Vec3 front) {
    /** The share of the height within which surface counts as part of an end. */
    private static final double END = 0.05;

    private static final double COS_15_DEGREES = 0.966;

    /** The model must have some area. */
    public static Stance of(Mesh model) {
        Pose modelFromShape = OwnFrame.modelFromShape(model).queryFromScaled();
        Vec3 axis = modelFromShape.rotate(Vec3.Z);
        Vec3 up = Stream.of(Vec3.Y, Vec3.Z)
                .filter(usual -> Math.abs(usual.dot(axis)) > COS_15_DEGREES)
                .map(usual -> axis.times(Math.signum(usual.dot(axis))))
                .findFirst()
                .orElseGet(() -> fromBase(model, axis));
        return new Stance(up, modelFromShape.rotate(Vec3.X));
    }

    private static Vec3 fromBase(Mesh model, Vec3 axis) {
        IntToDoubleFunction height =
                triangle -> model.vertices().offset(model.corner(triangle, 0)).dot(axis);
        DoubleSummaryStatistics span =
                IntStream.range(0, model.triangleCount()).mapToDouble(height).summaryStatistics();
        double end = END * (span.getMax() - span.getMin());
        double below = ground(model, axis, triangle -> height.applyAsDouble(triangle) <= span.getMin() + end);
        double above = ground(model, axis, triangle -> height.applyAsDouble(triangle) >= span.getMax() - end);
        return below >= above ? axis : axis.times(-1);
    }

    /** The area of these triangles, as seen along the axis. */
    private static double ground(Mesh model, Vec3 axis, IntPredicate atEnd) {
        return IntStream.range(0, model.triangleCount())
                .filter(atEnd)
                .mapToDouble(triangle -> Math.abs(model.areaVector(triangle).dot(axis)))
                .sum();
    }
}
