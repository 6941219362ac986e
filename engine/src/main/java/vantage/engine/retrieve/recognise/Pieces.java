package vantage.engine.retrieve.recognise;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.DepthImage;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Packing;
import vantage.engine.retrieve.Query;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.scan.Scan;

/**
 * A model as a query might show it: whole, and from each of several sides. A view has a size of its own, as a scan from
 * that side would, which is how supports agree though no scale is known. The whole is what the views show together, so
 * its normals face outwards however the mesh is wound.
 */
final class Pieces {
    private static final int VIEWS = 20;
    private static final int HAIR_POINTS = 500;

    private Pieces() {}

    /** The whole, and then the views that show enough. */
    static List<Piece> of(Mesh model) {
        Sitter sitter = Sitter.inFull(model);
        List<PointCloud> views = views(sitter);
        return Stream.concat(Stream.of(whole(sitter, views)), views.stream().map(Piece::of))
                .toList();
    }

    /** What a query shows. It must not be blank. */
    static Piece of(Query query) {
        return query.kind() == Kind.MODEL
                ? whole(query.sitter(), views(query.sitter()))
                : Piece.of(wellSeen(query.scan()));
    }

    static byte[] toBytes(List<Piece> pieces) {
        ByteBuffer out = ByteBuffer.allocate(pieces.stream()
                .mapToInt(piece -> 2 * Packing.bytesOfTriples(piece.count()) + Integer.BYTES * (piece.count() + 3))
                .sum());
        for (Piece piece : pieces) {
            PointCloud points = piece.points();
            out.putFloat((float) piece.size()).putFloat((float) piece.spacing());
            Packing.putTriples(out, points.size(), points::offset);
            Packing.putTriples(out, points.size(), points::normal);
            int coloured = points.hasColours() ? points.size() : 0;
            out.putInt(coloured);
            IntStream.range(0, coloured).forEach(point -> out.putInt(points.colour(point)));
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    static List<Piece> read(ByteBuffer in) {
        List<Piece> pieces = new ArrayList<>();
        while (in.hasRemaining()) {
            double size = in.getFloat();
            double spacing = in.getFloat();
            PointCloud points = new PointCloud(Vec3.ZERO, Packing.getTriples(in)).withNormals(Packing.getTriples(in));
            int[] colours = new int[in.getInt()];
            Arrays.setAll(colours, point -> in.getInt());
            pieces.add(new Piece(points.withColours(colours.length == 0 ? null : colours), size, spacing));
        }
        return pieces;
    }

    private static List<PointCloud> views(Sitter sitter) {
        return IntStream.range(0, VIEWS)
                .mapToObj(view -> sitter.picture(Sitter.direction(view, VIEWS)).points())
                .filter(points -> points.size() >= Survey.FEWEST_POINTS)
                .toList();
    }

    /** A thing as thin as a hair shows in no view, and is taken as it is wound. */
    private static Piece whole(Sitter sitter, List<PointCloud> views) {
        return Piece.of(
                views.isEmpty() ? AreaSample.of(sitter.mesh(), HAIR_POINTS).places() : PointCloud.joined(views));
    }

    /** Scanners differ in how steep a surface they return, so a scan is cut back to what the views of a model hold. */
    private static PointCloud wellSeen(Scan scan) {
        Vec3 eye = scan.eye();
        PointCloud all = scan.points();
        if (eye == null) {
            return all;
        }
        PointCloud seen = all.filter(
                point -> all.normal(point).dot(eye.minus(all.position(point)).unit()) >= DepthImage.WELL_SEEN);
        return seen.size() < Survey.FEWEST_POINTS ? all : seen;
    }
}
