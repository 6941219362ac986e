package vantage.engine.surface;

import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/** The smoothest surface across an unseen base bulges downwards. If a table was there, it cannot have. */
public final class Resting {
    /** Not quite flat, so that no triangle comes to lie on another. */
    private static final double SQUEEZE = 0.02;

    private Resting() {}

    /** The same surface with all that lies under z = 0 pressed up against it. What was filled stays marked. */
    public static FusedSurface onTable(FusedSurface surface) {
        PointCloud vertices = surface.mesh().vertices();
        float[] offsets = new float[3 * vertices.size()];
        for (int vertex = 0; vertex < vertices.size(); vertex++) {
            double under = Math.max(0, -vertices.position(vertex).z());
            vertices.offset(vertex).plus(Vec3.Z.times((1 - SQUEEZE) * under)).writeTo(offsets, vertex);
        }
        Mesh mesh = surface.mesh().withVertices(vertices.withOffsets(offsets)).withVertexNormals();
        Patches holes = Patches.holes(mesh);
        return new FusedSurface(
                mesh,
                surface.cell(),
                Patches.pieces(mesh).total(),
                holes.total(),
                holes.count(),
                holes.largest(),
                surface.openings(),
                surface.pieces(),
                surface.fit());
    }
}
