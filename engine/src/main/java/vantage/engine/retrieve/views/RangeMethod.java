package vantage.engine.retrieve.views;

import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.DepthImage;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.work.Workers;

/** A method that keeps a vector for each of many range images of a model, and finds the one that is most like a scan's. */
abstract class RangeMethod implements Method {
    private static final int VIEWS = 48;

    /** A picture with fewer points that are well seen says nothing of its shape. */
    private static final int FEWEST_POINTS = 20;

    /** What a picture shows, whatever its size. It has enough points. */
    abstract float[] vector(DepthImage picture);

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.SCAN);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        Sitter sitter = Sitter.of(model, workers);
        return Rows.toBytes(vectors(workers.map(VIEWS, view -> sitter.picture(Sitter.direction(view, VIEWS)))));
    }

    float[][] vectors(List<DepthImage> pictures) {
        return telling(pictures).map(this::vector).toArray(float[][]::new);
    }

    static Stream<DepthImage> telling(List<DepthImage> pictures) {
        return pictures.stream()
                .filter(picture -> IntStream.range(0, picture.size())
                                .filter(wellSeen(picture))
                                .count()
                        >= FEWEST_POINTS);
    }

    static IntPredicate wellSeen(DepthImage picture) {
        return pixel -> picture.facing(pixel) >= DepthImage.WELL_SEEN;
    }

    static Spread spread(DepthImage picture) {
        return Spread.of(picture.lens.across(), picture.lens.across(), wellSeen(picture));
    }

    /** The surface that is well seen, evenly thinned, in the camera's frame but turned so that its long axis is x. */
    static Piece surface(DepthImage picture) {
        Pose cameraFromWorld = picture.lens.worldFromCamera().inverse();
        return Piece.of(picture.points()
                .moved(Pose.rotation(Vec3.Z, -spread(picture).angle()).times(cameraFromWorld)));
    }
}
