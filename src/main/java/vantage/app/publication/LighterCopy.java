package vantage.app.publication;

import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.scan.Scan;
import vantage.engine.simplify.Simplifier;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.texture.Texturer;
import vantage.engine.texture.UvMap;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.delivery.DeliveryPolicy;

/**
 * Makes a smaller copy of the model that was approved, from that model alone. Its colour is read off at points, which
 * then stand in for the scans.
 */
final class LighterCopy {
    /** Fewer than this would not show even a plain shape. */
    private static final int FEWEST_TRIANGLES = 1000;

    private static final int FEWEST_TEXELS = 256;

    /** Points lie this many times the root of the area over the side of the map apart: about one to a texel in use. */
    private static final double SPACING = 1.4;

    private final TexturedMesh model;
    private final double spacing;
    private final OrientedPoints points = new OrientedPoints();
    private final IntStream.Builder colours = IntStream.builder();

    private LighterCopy(TexturedMesh model, double spacing) {
        this.model = model;
        this.spacing = spacing;
    }

    static TexturedMesh of(TexturedMesh model, DeliveryPolicy.Copy size, Workers workers) {
        int factor = size.coarser();
        Mesh mesh = model.mesh();
        int triangles = Math.max(FEWEST_TRIANGLES, mesh.triangleCount() / (factor * factor));
        int texels = Math.max(
                FEWEST_TEXELS, Math.min(size.texturePixels(), model.normalMap().width() / factor));
        Mesh simplified = Simplifier.simplify(mesh, triangles, workers, Progress.UNHEARD);
        List<Scan> paint = isPlain(model.colour())
                ? List.of()
                : List.of(new LighterCopy(model, SPACING * Math.sqrt(mesh.area()) / texels).paint());
        return Texturer.texture(simplified, mesh, paint, texels, workers, Progress.UNHEARD)
                .model();
    }

    private static boolean isPlain(RgbImage image) {
        return IntStream.range(0, image.width() * image.height())
                .allMatch(at -> image.pixel(at % image.width(), at / image.width()) == image.pixel(0, 0));
    }

    private Scan paint() {
        for (int triangle = 0; triangle < model.mesh().triangleCount(); triangle++) {
            if (model.mesh().area(triangle) > 0) {
                readOff(triangle);
            }
        }
        return new Scan(points.cloud().withColours(colours.build().toArray()), null, true, spacing, 0);
    }

    /** In rows parallel to the first edge. */
    private void readOff(int triangle) {
        Mesh mesh = model.mesh();
        Vec3 a = mesh.vertices().position(mesh.corner(triangle, 0));
        Vec3 ab = mesh.vertices().position(mesh.corner(triangle, 1)).minus(a);
        Vec3 ac = mesh.vertices().position(mesh.corner(triangle, 2)).minus(a);
        Vec3 normal = mesh.normal(triangle);
        int rows = 1 + (int) (2 * mesh.area(triangle) / ab.length() / spacing);
        for (int row = 0; row < rows; row++) {
            double towardsC = (row + 0.5) / rows;
            int count = 1 + (int) (ab.length() * (1 - towardsC) / spacing);
            for (int step = 0; step < count; step++) {
                double towardsB = (1 - towardsC) * (step + 0.5) / count;
                points.add(a.plus(ab.times(towardsB)).plus(ac.times(towardsC)), normal);
                colours.add(colourAt(triangle, towardsB, towardsC));
            }
        }
    }

    private int colourAt(int triangle, double towardsB, double towardsC) {
        UvMap uvs = model.uvs();
        int a = model.mesh().corner(triangle, 0);
        int b = model.mesh().corner(triangle, 1);
        int c = model.mesh().corner(triangle, 2);
        double atA = 1 - towardsB - towardsC;
        double u = atA * uvs.u(a) + towardsB * uvs.u(b) + towardsC * uvs.u(c);
        double v = atA * uvs.v(a) + towardsB * uvs.v(b) + towardsC * uvs.v(c);
        RgbImage image = model.colour();
        return image.pixel(texel(u, image.width()), texel(v, image.height()));
    }

    private static int texel(double coordinate, int side) {
        return Math.max(0, Math.min(side - 1, (int) (coordinate * side)));
    }
}
