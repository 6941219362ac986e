package vantage.app.geometry;

import java.util.Arrays;
import java.util.List;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.photo.Photograph;
import vantage.engine.photo.Projector;
import vantage.engine.texture.Canvas;
import vantage.engine.work.Workers;

/** The plain way to paint: each texel takes its colour from the one photograph that has the most pixels on it. */
final class BestView {
    private static final int NONE = -1;
    private static final double CLEARANCE = 1e-3;

    private final Canvas canvas;
    private final int[] views;
    private final int[] colours;

    BestView(Canvas canvas, Mesh mesh, List<Photograph> photographs, Workers workers) {
        this.canvas = canvas;
        views = new int[canvas.count()];
        colours = new int[canvas.count()];
        Arrays.fill(views, NONE);
        float[] best = new float[canvas.count()];
        var tree = new TriangleTree(mesh);
        for (int number = 0; number < photographs.size(); number++) {
            int view = number;
            Photograph.Loaded picture = photographs.get(view).load(Integer.MAX_VALUE);
            var camera = picture.camera().about(mesh.vertices().origin());
            Vec3 eye = camera.eye();
            workers.forEachChunk(canvas.count(), (from, to) -> {
                Projector projector = camera.projector();
                var hit = new Hit();
                float[] light = new float[3];
                for (int texel = from; texel < to; texel++) {
                    var place = new Vec3(canvas.place(texel, 0), canvas.place(texel, 1), canvas.place(texel, 2));
                    var normal = new Vec3(canvas.normal(texel, 0), canvas.normal(texel, 1), canvas.normal(texel, 2));
                    Vec3 ray = place.minus(eye);
                    double density = camera.lens().fx() / ray.length();
                    double pixels = -normal.dot(ray.unit()) * density * density;
                    if (pixels > best[texel]
                            && projector.project(place)
                            && !tree.isBlocked(
                                    eye.x(), eye.y(), eye.z(), ray.x(), ray.y(), ray.z(), 1 - CLEARANCE, hit)) {
                        picture.image().crispLightAt(projector.column(), projector.row(), light);
                        best[texel] = (float) pixels;
                        views[texel] = view;
                        colours[texel] = Srgb.colour(light[0], light[1], light[2]);
                    }
                }
            });
        }
    }

    /** With each photograph brightened by so many stops. */
    RgbImage colour(double[] stops) {
        return canvas.map(texel -> views[texel] == NONE
                ? Canvas.BLANK
                : Srgb.colour(Srgb.light(colours[texel]).times(Math.pow(2, stops[views[texel]]))));
    }

    /** White where a photograph saw the surface. */
    RgbImage seen() {
        return canvas.map(texel -> views[texel] == NONE ? 0 : 0xFFFFFF);
    }
}
