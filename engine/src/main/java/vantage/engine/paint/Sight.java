package vantage.engine.paint;

import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Projector;
import vantage.engine.texture.Canvas;

/** Says where, and how well, a camera sees one place on a mesh after another. For one thread at a time. */
final class Sight {
    /** Beyond 84° a pixel is smeared over ten times its width, and says nothing of any one place. */
    private static final double LEAST_COSINE = 0.1;
    /** Near an outline a small error puts the backdrop on the object. This is the share of the picture at risk. */
    private static final double FEATHER = 0.012;
    /** A view fades towards the edge of its picture over this share of it, so that it ends without a seam. */
    private static final double BORDER = 0.04;
    /** The worth of a place right on an outline or an edge, beside that of one clear of both. */
    private static final double AT_THE_EDGE = 0.35;

    private final Relief relief;
    private final Pose cameraFromMesh;
    private final Projector projector;
    private final Vec3 eye;
    private final double texelsPerPixelAtDepth1;
    private final double border;

    Sight(Relief relief, Camera camera, double texelSize) {
        this.relief = relief;
        cameraFromMesh = camera.cameraFromModel();
        projector = camera.projector();
        eye = camera.eye();
        texelsPerPixelAtDepth1 = 1 / (camera.lens().fx() * texelSize);
        border = BORDER * camera.lens().longestSide();
    }

    /** From 0, for a place that is not seen, to 1, for one seen squarely and in more detail than a texel can hold. */
    double quality(double x, double y, double z, double normalX, double normalY, double normalZ) {
        double toX = eye.x() - x;
        double toY = eye.y() - y;
        double toZ = eye.z() - z;
        double facing = toX * normalX + toY * normalY + toZ * normalZ;
        if (facing <= 0 || !projector.project(x, y, z)) {
            return 0;
        }
        double cosine = facing / Math.sqrt(toX * toX + toY * toY + toZ * toZ);
        double depth = projector.depth();
        int pixel = relief.pixel(cameraFromMesh.x(x, y, z), cameraFromMesh.y(x, y, z), depth);
        if (cosine < LEAST_COSINE || pixel < 0 || relief.hides(pixel, depth, cosine)) {
            return 0;
        }
        double coarseness = depth * texelsPerPixelAtDepth1;
        double clear = Math.min(1, Math.min(relief.clearance(pixel) / FEATHER, projector.margin() / border));
        return cosine / Math.sqrt(cosine + coarseness * coarseness) * (AT_THE_EDGE + (1 - AT_THE_EDGE) * clear);
    }

    double quality(Canvas canvas, int texel) {
        return quality(
                canvas.place(texel, 0),
                canvas.place(texel, 1),
                canvas.place(texel, 2),
                canvas.normal(texel, 0),
                canvas.normal(texel, 1),
                canvas.normal(texel, 2));
    }

    /** Of the place last asked about, if it was seen. */
    double column() {
        return projector.column();
    }

    double row() {
        return projector.row();
    }

    double depth() {
        return projector.depth();
    }
}
