package vantage.app.evaluate;

import java.util.Random;
import java.util.SplittableRandom;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Silhouette;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.Wireframe;
import vantage.engine.retrieve.curves.Sections;
import vantage.engine.retrieve.views.Shadow;
import vantage.engine.work.Workers;

/**
 * Draws a model as a person might: a little out of proportion, a little crooked, and not quite square on.
 *
 * @param seen the model as it is misjudged
 */
record Draughtsman(Sitter seen, Random random) {
    /** The greatest error in the height, as a share of it. */
    private static final double STRETCH = 0.04;

    /** In radii: how far a line wanders. */
    private static final double WOBBLE = 0.02;

    /** How far the line of sight strays round the axis from the broad side, and along it, in radians. */
    private static final double STRAY_ROUND = 0.3;

    private static final double STRAY_ALONG = 0.05;

    static Draughtsman of(Mesh model, long seed, Workers workers) {
        var random = new Random(new SplittableRandom(seed).nextLong());
        Sitter sitter = Sitter.of(model, workers);
        PointCloud vertices = sitter.mesh().vertices();
        double stretch = 1 + random.nextDouble(-STRETCH, STRETCH);
        double phase = random.nextDouble(2 * Math.PI);
        Pose turn = Pose.rotation(Vec3.Z, random.nextDouble(-STRAY_ROUND, STRAY_ROUND));
        float[] offsets = new float[3 * vertices.size()];
        for (int vertex = 0; vertex < vertices.size(); vertex++) {
            Vec3 at = turn.apply(vertices.offset(vertex));
            double swell = 1 + WOBBLE * StrictMath.sin(3 * at.z() + phase);
            double lean = WOBBLE * StrictMath.cos(2 * at.z() + phase);
            new Vec3(swell * at.x(), swell * at.y() + lean, stretch * at.z()).writeTo(offsets, vertex);
        }
        Mesh misjudged = sitter.mesh().withVertices(new PointCloud(Vec3.ZERO, offsets));
        return new Draughtsman(
                new Sitter(sitter.modelFromShape(), misjudged, sitter.centre(), sitter.radius()), random);
    }

    Silhouette silhouette() {
        return Shadow.of(seen, new Vec3(1, 0, random.nextDouble(-STRAY_ALONG, STRAY_ALONG)));
    }

    /** Of 4 to 8 curves from end to end and 3 to 6 round, where the model lay. */
    Wireframe wireframe() {
        Wireframe upright = Sections.of(seen.mesh(), random.nextInt(4, 9), random.nextInt(3, 7));
        return new Wireframe(upright.curves().stream()
                .map(curve -> curve.stream().map(seen.modelFromShape()::apply).toList())
                .toList());
    }
}
