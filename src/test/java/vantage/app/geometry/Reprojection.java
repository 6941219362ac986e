package vantage.app.geometry;

import java.util.Arrays;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.photo.Camera;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.work.Workers;

/** The place in a model's texture that each pixel of a camera sees, from which any texture's picture can be drawn. */
final class Reprojection {
    private final int width;
    private final int height;
    private final float[] uvs;

    Reprojection(TexturedMesh model, Camera camera, Workers workers) {
        Mesh mesh = model.mesh();
        var tree = new TriangleTree(mesh);
        Pose meshFromCamera = camera.about(mesh.vertices().origin()).modelFromCamera();
        Vec3 eye = meshFromCamera.shift();
        width = camera.lens().width();
        height = camera.lens().height();
        uvs = new float[2 * width * height];
        workers.forEach(height, row -> {
            var hit = new Hit();
            for (int column = 0, at = 2 * row * width; column < width; column++, at += 2) {
                Vec3 ray = meshFromCamera.rotate(camera.lens().ray(column + 0.5, row + 0.5));
                if (!tree.firstHit(eye.x(), eye.y(), eye.z(), ray.x(), ray.y(), ray.z(), Double.MAX_VALUE, hit)) {
                    uvs[at] = Float.NaN;
                    continue;
                }
                for (int corner = 0; corner < 3; corner++) {
                    int vertex = mesh.corner(hit.triangle(), corner);
                    uvs[at] += (float) hit.weight(corner) * model.uvs().u(vertex);
                    uvs[at + 1] += (float) hit.weight(corner) * model.uvs().v(vertex);
                }
            }
        });
    }

    /** Unlit, and black where the model is not. */
    RgbImage picture(RgbImage texture) {
        int[] pixels = new int[width * height];
        float[] light = new float[3];
        Arrays.setAll(pixels, pixel -> {
            if (Float.isNaN(uvs[2 * pixel])) {
                return 0;
            }
            texture.lightAt(uvs[2 * pixel] * texture.width(), uvs[2 * pixel + 1] * texture.height(), light);
            return Srgb.colour(light[0], light[1], light[2]);
        });
        return new RgbImage(width, height, pixels);
    }
}
