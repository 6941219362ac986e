package vantage.engine.retrieve.views;

import boofcv.struct.image.GrayF32;
import java.util.List;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.retrieve.DepthImage;
import vantage.engine.retrieve.Lens;
import vantage.engine.retrieve.Placing;

/** Pictures of a model in its normal pose. Each pixel is from 0 to 1, and 0 where there is no surface. */
final class Projections {
    /** From this far off, lines of sight are as good as parallel. */
    private static final double FAR = 100;

    /** Leaves a border round the ball. */
    private static final double REACH = 1.05;

    private Projections() {}

    /** How near the surface is to a face of the cube round the model. Seen from the side, z is up. */
    static GrayF32 flat(Posed model, Vec3 from, int across) {
        Vec3 up = Math.abs(from.z()) < 0.99 ? Vec3.Z : Vec3.Y;
        var lens = new Lens(Pose.looking(from.times(FAR), Vec3.ZERO, up), 2 * REACH / FAR / across, across);
        DepthImage seen = DepthImage.of(model.mesh(), Placing.IN_PLACE, lens);
        var nearness = new GrayF32(across, across);
        for (int pixel = 0; pixel < seen.size(); pixel++) {
            if (seen.has(pixel)) {
                nearness.data[pixel] = (float) Math.max(0, (FAR + REACH - seen.depth(pixel)) / (2 * REACH));
            }
        }
        return nearness;
    }

    /**
     * Two pictures on a cylinder, twice as many pixels round as along: how far the outermost surface is from the axis, and
     * the squared cosine between its normal and the way out.
     */
    static List<GrayF32> cylindrical(Posed model, TriangleTree tree, Vec3 axis, int along) {
        var distances = new GrayF32(2 * along, along);
        var facings = new GrayF32(2 * along, along);
        Vec3 first = axis.perpendicular();
        var hit = new Hit();
        for (int column = 0; column < 2 * along; column++) {
            Vec3 in = Pose.rotation(axis, Math.PI * (column + 0.5) / along).rotate(first);
            for (int row = 0; row < along; row++) {
                Vec3 start = axis.times((2 * row + 1.0) / along - 1).minus(in).times(REACH);
                if (tree.firstHit(start.x(), start.y(), start.z(), in.x(), in.y(), in.z(), REACH, hit)) {
                    double cosine = model.mesh().normal(hit.triangle()).dot(in);
                    distances.set(column, row, (float) (1 - hit.distance() / REACH));
                    facings.set(column, row, (float) (cosine * cosine));
                }
            }
        }
        return List.of(distances, facings);
    }
}
