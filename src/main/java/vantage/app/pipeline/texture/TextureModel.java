package vantage.app.pipeline.texture;

import static vantage.app.pipeline.bench.Notebook.count;
import static vantage.app.pipeline.bench.Notebook.share;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.app.intake.Units;
import vantage.app.pipeline.acquire.FinishedMesh;
import vantage.app.pipeline.acquire.Guidance;
import vantage.app.pipeline.acquire.Photographs;
import vantage.app.pipeline.bench.Appetite;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Facts;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.pipeline.bench.Work;
import vantage.app.pipeline.clean.CleanedScans;
import vantage.app.pipeline.clean.OneView;
import vantage.app.pipeline.merge.RegisterAndMerge;
import vantage.app.pipeline.merge.RegisterAndMerge.Merged;
import vantage.app.pipeline.plan.PlanDelivery;
import vantage.app.pipeline.simplify.SimplifySurface;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.render.Renderer;
import vantage.engine.render.Shot;
import vantage.engine.texture.Appearance;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.texture.Texturer;
import vantage.engine.texture.Texturing;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Figure;
import vantage.ontology.account.Photography;
import vantage.ontology.account.Surface;
import vantage.rules.surface.Extent;
import vantage.sensor.read.ScanFile;
import vantage.sensor.write.GlbWriter;
import vantage.sensor.write.JpegWriter;

/** Step 6: lays relief and colour over the simplified copy, stands it upright, and takes its picture. */
public final class TextureModel implements Work {
    public static final Facts<Surface> SURFACE = new Facts<>("surface.json", Surface.class);

    public static final Facts<Pose> MASTER_FROM_WEB = new Facts<>("web-frame.json", Pose.class);

    private static final int THUMBNAIL_PIXELS = 1000;

    /** A texture with this many times the pixels of ours has all that ours can show. */
    private static final int ENOUGH_PIXELS = 4;

    @Override
    public long memoryBytes(History history) {
        return Appetite.forMaster(history);
    }

    @Override
    public void run(Bench bench) {
        Shelf shelf = bench.shelf();
        if (bench.submission().finishedMesh()) {
            ScanFile original = FinishedMesh.original(bench);
            transfer(original, original.mesh(), Bearing.of(original, bench), bench);
            return;
        }
        Merged merged = shelf.facts(RegisterAndMerge.MERGED);
        if (bench.submission().branch().isPhotographic()) {
            Mesh master = shelf.mesh(Results.MASTER);
            Texturing texturing =
                    transfer(shelf.facts(OneView.FACTS).over(master, pixels(bench), bench), master, bench);
            note(texturing, "Surface with measured colour", bench);
            deliver(texturing.model(), Bearing.of(merged), Photographs.account(0, bench), bench);
            return;
        }
        CleanedScans cleaned = shelf.facts(CleanedScans.FACTS);
        Texturing texturing = Texturer.texture(
                shelf.mesh(SimplifySurface.SIMPLIFIED),
                shelf.mesh(Results.MASTER),
                cleaned.showColour() ? merged.layout().inModelFrame(cleaned.load(bench)) : List.of(),
                pixels(bench),
                bench.workers(),
                bench.progress().part(0, 0.7));
        note(texturing, "Surface with measured colour", bench);
        deliver(texturing.model(), Bearing.of(merged), null, bench);
    }

    /** The same with the colour of a mesh from other software, which lies in the master's frame. */
    public void run(Bench bench, ScanFile painted) {
        transfer(painted, bench.shelf().mesh(Results.MASTER), bearingOf(bench), bench);
    }

    /** Stores the web model and its picture, and all that the records say of the surface. */
    static void deliver(TexturedMesh model, @Nullable Photography photography, Bench bench) {
        deliver(model, bearingOf(bench), photography, bench);
    }

    private static Bearing bearingOf(Bench bench) {
        return bench.submission().finishedMesh()
                ? Bearing.of(FinishedMesh.original(bench), bench)
                : Bearing.of(bench.shelf().facts(RegisterAndMerge.MERGED));
    }

    private static void transfer(ScanFile painted, Mesh master, Bearing bearing, Bench bench) {
        int pixels = pixels(bench);
        Texturing texturing = transfer(painted.appearance((long) ENOUGH_PIXELS * pixels * pixels), master, bench);
        note(texturing, "Surface coloured in other software", bench);
        boolean photographed = bench.submission().branch().isPhotographic();
        deliver(
                texturing.model(),
                bearing,
                photographed ? Photographs.account(bearing.filledShare(), bench) : null,
                bench);
    }

    private static Texturing transfer(Appearance look, Mesh master, Bench bench) {
        Mesh simplified = bench.shelf().mesh(SimplifySurface.SIMPLIFIED);
        return Texturer.transfer(
                simplified,
                master,
                look,
                pixels(bench),
                bench.workers(),
                bench.progress().part(0, 0.7));
    }

    static int pixels(Bench bench) {
        return bench.shelf().facts(PlanDelivery.PROFILE).texturePixels();
    }

    private static void deliver(TexturedMesh model, Bearing bearing, @Nullable Photography photography, Bench bench) {
        Pose uprightFromModel = bearing.uprightFromModel();
        List<Runnable> outputs = List.of(
                () -> putWebModel(model, uprightFromModel, bench), () -> putThumbnail(model, uprightFromModel, bench));
        bench.workers().forEach(outputs.size(), output -> outputs.get(output).run());

        Vec3 sizeMm = model.mesh()
                .vertices()
                .moved(uprightFromModel)
                .bounds()
                .size()
                .times(bench.submission().units().toMillimetres(1));
        boolean partial = bearing.extent() == Extent.PARTIAL;
        var surface = new Surface(
                bearing.filledShare(),
                partial,
                sizeMm.x(),
                sizeMm.y(),
                sizeMm.z(),
                filling(bearing, bench),
                bench.submission().hasScale() ? Surface.Scale.KNOWN : Surface.Scale.UNKNOWN,
                photography);
        CataloguedSize.check(surface, bench);
        bench.shelf().putFacts(SURFACE, surface);
    }

    /** The holes of a closed model follow a guided capture's best guess, if it made one. */
    private static Surface.Filling filling(Bearing bearing, Bench bench) {
        boolean guessed = Guidance.of(bench).filter(Guidance::hasGuess).isPresent();
        return guessed && bearing.extent() == Extent.WHOLE ? Surface.Filling.PREDICTED : bearing.filling();
    }

    static void note(Texturing texturing, String coloured, Bench bench) {
        Notebook notebook = bench.notebook();
        notebook.set(new Figure("Side of the normal map", pixels(bench), Figure.Unit.PIXELS));
        notebook.measured(
                count("Pieces of the texture", texturing.charts()),
                share("Texture in use", texturing.usedShare()),
                notebook.length("Size of a texture pixel", texturing.texelSize()),
                share(coloured, texturing.colouredShare()));
    }

    private static void putWebModel(TexturedMesh model, Pose uprightFromModel, Bench bench) {
        Mesh mesh = model.mesh();
        Double metresPerUnit = !bench.submission().hasScale()
                ? null
                : bench.submission().units().toMillimetres(1) / Units.METRES.toMillimetres(1);
        if (bench.submission().branch().route() != null) {
            bench.shelf().putFacts(MASTER_FROM_WEB, GlbWriter.modelFromFile(mesh, metresPerUnit, uprightFromModel));
        }
        bench.shelf()
                .put(
                        Role.WEB_MODEL,
                        Results.WEB_MODEL,
                        "model/gltf-binary",
                        mesh.vertices().size(),
                        mesh.triangleCount(),
                        out -> GlbWriter.write(model, metresPerUnit, uprightFromModel, out));
    }

    private static void putThumbnail(TexturedMesh model, Pose uprightFromModel, Bench bench) {
        RgbImage picture = Renderer.render(model, Shot.portrait(uprightFromModel, THUMBNAIL_PIXELS), bench.workers());
        bench.shelf().put(Role.THUMBNAIL, Results.THUMBNAIL, "image/jpeg", out -> JpegWriter.write(picture, out));
    }
}
