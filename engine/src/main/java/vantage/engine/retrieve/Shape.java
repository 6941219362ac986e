package vantage.engine.retrieve;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.form.Form;
import vantage.engine.work.Workers;

/** A light copy of a model, in its own frame: bare, which is quicker to draw, and with whatever colours it has. */
record Shape(Placing modelFromShape, Mesh mesh, Mesh painted, Skin skin) {
    static final int VERSION = 2;

    /** Enough for a signature, and half as many pixels as a query's picture has. */
    private static final int PIXELS_ACROSS = 40;

    /** The bytes of a {@link Gallery}, of a {@link Form}, and then those that {@link #read} takes. */
    static byte[] describe(Mesh model, Workers workers) {
        Sitter painted = Sitter.of(model, workers);
        PointCloud paint = painted.mesh().vertices();
        Mesh mesh = bare(painted.mesh());
        var sitter = new Sitter(painted.modelFromShape(), mesh, painted.centre(), painted.radius());
        int colours = paint.hasColours() ? paint.size() : 0;
        List<PointCloud> views = workers.map(
                Gallery.VIEWS,
                view -> sitter.picture(Sitter.direction(view, Gallery.VIEWS), Placing.IN_PLACE, PIXELS_ACROSS)
                        .points());
        PointCloud skin = Skin.gather(views);
        byte[] form = Form.of(mesh).toBytes();
        ByteBuffer out = ByteBuffer.allocate(Gallery.BYTES
                + form.length
                + 12 * Float.BYTES
                + 4 * Double.BYTES
                + Packing.bytesOfTriples(mesh.vertices().size())
                + Integer.BYTES
                + 3 * Short.BYTES * mesh.triangleCount()
                + 2 * Packing.bytesOfTriples(skin.size())
                + Integer.BYTES * colours);
        Gallery.write(
                workers.map(
                        Gallery.VIEWS,
                        view -> Signature.of(views.get(view), sitter.eye(Sitter.direction(view, Gallery.VIEWS)))),
                out);
        out.put(form);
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
        IntStream.range(0, colours).map(paint::colour).forEach(out::putInt);
        return out.array();
    }

    static Form formIn(ByteBuffer description) {
        return Form.read(description.duplicate().position(Gallery.BYTES));
    }

    static Shape read(ByteBuffer description) {
        ByteBuffer in = description.duplicate().position(Gallery.BYTES);
        Form.read(in);
        Pose turn = Packing.getPose(in);
        Pose shift = Pose.translation(new Vec3(in.getDouble(), in.getDouble(), in.getDouble()));
        Placing modelFromShape = Placing.uniform(shift.times(turn), in.getDouble());
        var vertices = new PointCloud(Vec3.ZERO, Packing.getTriples(in));
        int[] corners = new int[3 * in.getInt()];
        Arrays.setAll(corners, corner -> in.getShort());
        PointCloud skin = new PointCloud(Vec3.ZERO, Packing.getTriples(in)).withNormals(Packing.getTriples(in));
        int[] colours = new int[in.remaining() / Integer.BYTES];
        in.asIntBuffer().get(colours);
        var painted = new Mesh(vertices.withColours(colours.length == 0 ? null : colours), corners);
        return new Shape(modelFromShape, bare(painted), painted, new Skin(skin));
    }

    private static Mesh bare(Mesh mesh) {
        return mesh.withVertices(mesh.vertices().withColours(null));
    }
}
