package vantage.engine.retrieve.piece;

import java.util.function.ToIntFunction;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.retrieve.Placing;
import vantage.engine.scan.Pebble;

/** Small shapes with no symmetry, and ways to paint and move them. */
public final class Pebbles {
    public static final Pose TURN =
            Pose.translation(new Vec3(900, -300, 40)).times(Pose.rotation(new Vec3(1, 2, 0.5), 2.2));
    public static final double SCALE = 0.37;
    public static final Placing ELSEWHERE = Placing.uniform(TURN, SCALE);

    private Pebbles() {}

    /** About 45 in radius. */
    public static Mesh lumpy(long seed) {
        Pebble pebble = Pebble.lumpy(seed);
        return Shapes.bent(Shapes.ball(12), at -> at.times(pebble.radius().applyAsDouble(at)));
    }

    public static Piece pieceOf(Mesh mesh) {
        return Piece.of(AreaSample.of(mesh, 12_000).places());
    }

    public static PointCloud painted(PointCloud points, ToIntFunction<Vec3> colour) {
        int[] colours = new int[points.size()];
        for (int point = 0; point < colours.length; point++) {
            colours[point] = colour.applyAsInt(points.position(point));
        }
        return points.withColours(colours);
    }

    public static Piece painted(Piece piece, ToIntFunction<Vec3> colour) {
        return new Piece(painted(piece.points(), colour), piece.size(), piece.spacing());
    }

    /** The very same points, turned, moved and scaled. */
    public static Piece elsewhere(Piece piece) {
        float[] scaled = new float[3 * piece.count()];
        for (int point = 0; point < piece.count(); point++) {
            piece.points().offset(point).times(SCALE).writeTo(scaled, point);
        }
        return new Piece(piece.points().withOffsets(scaled).moved(TURN), SCALE * piece.size(), SCALE * piece.spacing());
    }
}
