package vantage.engine.retrieve.curves;

import java.nio.ByteBuffer;
import java.util.List;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.retrieve.views.Posed;

/**
 * A model's surface in its normal pose, as small discs. A grid names the nearest disc to each of its cells, so a place is
 * matched in one look-up, straight from the stored bytes.
 *
 * @param bytes a short for each cell, and then a byte for each coordinate of the centre and the normal of each disc
 */
record Discs(ByteBuffer bytes) {
    private static final int COUNT = 1500;
    private static final int ACROSS = 20;
    private static final int CELLS = ACROSS * ACROSS * ACROSS;
    private static final int DISC_BYTES = 6;

    /** In radii of the model: about the side of a cell. */
    private static final double RADIUS = 0.1;

    static byte[] describe(Posed model) {
        PointCloud discs = AreaSample.of(model.mesh(), COUNT).places();
        var tree = new KdTree(discs);
        var near = new Neighbours(1);
        ByteBuffer out = ByteBuffer.allocate(CELLS * Short.BYTES + COUNT * DISC_BYTES);
        for (int cell = 0; cell < CELLS; cell++) {
            tree.nearest(middle(cell % ACROSS), middle(cell / ACROSS % ACROSS), middle(cell / ACROSS / ACROSS), near);
            out.putShort((short) near.point(0));
        }
        for (int disc = 0; disc < COUNT; disc++) {
            for (Vec3 vector : List.of(discs.offset(disc), discs.normal(disc))) {
                out.put(packed(vector.x())).put(packed(vector.y())).put(packed(vector.z()));
            }
        }
        return out.array();
    }

    /** A place on the surface that is about as near to this one as any. */
    Vec3 nearest(Vec3 place) {
        int cell = cell(place.x()) + ACROSS * (cell(place.y()) + ACROSS * cell(place.z()));
        int at = CELLS * Short.BYTES + DISC_BYTES * bytes.getShort(cell * Short.BYTES);
        Vec3 centre = vector(at);
        Vec3 normal = vector(at + 3);
        Vec3 off = place.minus(centre);
        Vec3 along = off.minus(normal.times(off.dot(normal)));
        return centre.plus(along.times(RADIUS / Math.max(RADIUS, along.length())));
    }

    private Vec3 vector(int at) {
        return new Vec3(bytes.get(at), bytes.get(at + 1), bytes.get(at + 2)).times(1.0 / Byte.MAX_VALUE);
    }

    private static byte packed(double coordinate) {
        return (byte) Math.round(Math.max(-1, Math.min(1, coordinate)) * Byte.MAX_VALUE);
    }

    private static int cell(double coordinate) {
        return Math.max(0, Math.min(ACROSS - 1, (int) ((coordinate + 1) / 2 * ACROSS)));
    }

    private static float middle(int cell) {
        return (2f * cell + 1) / ACROSS - 1;
    }
}
