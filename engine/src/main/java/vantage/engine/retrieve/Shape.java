package vantage.engine.retrieve;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;

/** A light copy of a model, in its own frame. */
record Shape(Placing modelFromShape, Mesh mesh, Skin skin) {
    /** The bytes of a {@link Gallery}, followed by those that {@link #read} takes. */
    static byte[] describe(Mesh model, Workers workers) {
        Sitter sitter = Sitter.of(model, workers);
        Mesh mesh = sitter.mesh();
        List<PointCloud> views = workers.map(
                Gallery.VIEWS,
                view -> sitter.picture(Sitter.direction(view, Gallery.VIEWS)).points());
        PointCloud skin = Skin.gather(views);
        ByteBuffer out = ByteBuffer.allocate(Gallery.BYTES
                + 12 * Float.BYTES
                + 4 * Double.BYTES
                + Packing.bytesOfTriples(mesh.vertices().size())
                + Integer.BYTES
                + 3 * Short.BYTES * mesh.triangleCount()
                + 2 * Packing.bytesOfTriples(skin.size()));
        Gallery.write(
                workers.map(
                        Gallery.VIEWS,
                        view -> Signature.of(views.get(view), sitter.eye(Sitter.direction(view, Gallery.VIEWS)))),
                out);
        Pose frame = sitter.modelFromShape().queryFromScaled();
        Packing.putPose(out, new Pose(frame.rowX(), frame.rowY(), frame.rowZ(), Vec3.ZERO));
        out.putDouble(frame.shift().x())
                .putDouble(frame.shift().y())
                .putDouble(frame.shift().z());
        out.putDouble(sitter.modelFromShape().size());
        Packing.putTriples(out, mesh.vertices().size(), mesh.vertices()::offset);
        out.putInt(mesh.triangleCount());
        IntStream.of(mesh.corners()).forEach(vertex -> out.putShort((short) vertex));
        Packing.putTriples(out, skin.size(), skin::offset);
        Packing.putTriples(out, skin.size(), skin::normal);
        return out.array();
    }

    static Shape read(ByteBuffer description) {
        ByteBuffer in = description.duplicate().position(Gallery.BYTES);
        Pose turn = Packing.getPose(in);
        Pose shift = Pose.translation(new Vec3(in.getDouble(), in.getDouble(), in.getDouble()));
        Placing modelFromShape = Placing.uniform(shift.times(turn), in.getDouble());
        var vertices = new PointCloud(Vec3.ZERO, Packing.getTriples(in));
        int[] corners = new int[3 * in.getInt()];
        Arrays.setAll(corners, corner -> in.getShort());
        PointCloud skin = new PointCloud(Vec3.ZERO, Packing.getTriples(in)).withNormals(Packing.getTriples(in));
        return new Shape(modelFromShape, new Mesh(vertices, corners), new Skin(skin));
    }
}
