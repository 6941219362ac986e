package vantage.app.pipeline.clean;

import java.util.List;
import vantage.app.dome.Size;
import vantage.app.intake.Key;
import vantage.app.intake.Submission;
import vantage.app.pipeline.acquire.Photographs;
import vantage.app.pipeline.acquire.Scale;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Facts;
import vantage.app.pipeline.bench.Notebook;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.relief.Framing;
import vantage.engine.texture.Appearance;
import vantage.engine.texture.Material;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.sensor.photo.PhotoFile;

/**
 * A surface that was measured from one viewpoint, as step 3 leaves it.
 *
 * @param picture the name of the by-product that has its colour
 */
public record OneView(Framing framing, String picture) {
    public static final Facts<OneView> FACTS = new Facts<>("one-view.json", OneView.class);
    public static final String SURFACE = "measured-surface.ply";

    /** What the description says of the size, in the units of the master. */
    static Size sizeOf(Submission submission) {
        return submission
                .length(Key.PIXEL_SIZE)
                .map(Size::ofPixel)
                .or(() -> submission.length(Key.OBJECT_WIDTH).map(Size::ofWidth))
                .orElse(Size.UNSCALED);
    }

    /** Stores the surface and its picture. The caveat is the technique's own, and goes into the paradata. */
    public void keep(Mesh surface, RgbImage colour, String caveat, Bench bench) {
        Notebook notebook = bench.notebook();
        for (Key key : List.of(Key.PIXEL_SIZE, Key.OBJECT_WIDTH)) {
            bench.submission()
                    .length(key)
                    .ifPresent(given -> notebook.set(notebook.length(
                            key == Key.OBJECT_WIDTH ? "Width of the object" : "Size of a pixel", given)));
        }
        notebook.decided(new Decision("One viewpoint gives one side", "An open surface", caveat));
        bench.shelf().putMesh(DigitalFile.Role.INTERMEDIATE, SURFACE, surface);
        Photographs.putPicture(picture, colour, bench);
        bench.shelf().putFacts(FACTS, this);
    }

    /** The picture laid over the master, which has fewer vertices than that has pixels. */
    public Appearance over(Mesh master, int texturePixels, Bench bench) {
        double factor = Scale.factorOf(bench);
        float[] uvs = new float[6 * master.triangleCount()];
        for (int corner = 0; corner < 3 * master.triangleCount(); corner++) {
            Vec3 point = master.vertices()
                    .position(master.corner(corner / 3, corner % 3))
                    .times(1 / factor);
            uvs[2 * corner] = (float) framing.u(point);
            uvs[2 * corner + 1] = (float) framing.v(point);
        }
        RgbImage image = PhotoFile.of(bench.shelf().source(bench.history().made(picture)))
                .read(2 * texturePixels);
        var material = new Material(Material.WHITE, image, null, Material.Wrap.CLAMP, Material.Wrap.CLAMP);
        return new Appearance(master, List.of(material), new int[master.triangleCount()], uvs);
    }
}
