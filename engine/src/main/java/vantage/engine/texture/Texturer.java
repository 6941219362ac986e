package vantage.engine.texture;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.scan.Scan;
import vantage.engine.simplify.Seams;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/** Gives a simplified mesh back the look of its master: an atlas, a normal map and the scans' colour. */
public final class Texturer {
    /** For a model with no colour at all. */
    static final int CLAY = 0xC4B29E;
    /** For the gaps in a coloured model: a plain grey, since clay might pass for the object's own fabric. */
    static final int UNPAINTED = 0xA0A0A0;

    private static final int FLAT = 0x8080FF;
    /** More texels than this between two points of a scan add bytes, but no detail. */
    private static final double TEXELS_PER_SPACING = 1.5;

    private static final int LEAST_SIZE = 16;
    private static final int MOST_SIZE = 8192;
    /** How far the master may lie from the simplified mesh, over the root of a triangle's mean area. */
    private static final double REACH = 2;

    private static final double SHARE_OF_SOUND_NORMALS = 0.95;

    private static final Baker.Brush MASTER_RELIEF = (frame, beneath) -> frame.encode(beneath.normal());

    private Texturer() {}

    /**
     * Surface that is filled, or that no scan saw in colour, is a plain grey. The colour image is smaller than the
     * normal map where the scans are too coarse to fill it; with no colour in any scan, it is a few texels of clay.
     *
     * @param simplified with some area
     * @param scans placed in the frame of the meshes
     * @param size the texels along a side of the normal map; a power of two suits mipmaps best
     */
    public static Texturing texture(
            Mesh simplified, Mesh master, List<Scan> scans, int size, Workers workers, Progress progress) {
        return workers.both(
                () -> atlas(simplified, master, size, progress),
                () -> beneath(simplified, master, Mesh::withVertexNormals),
                (atlas, surface) -> {
                    RgbImage normalMap = relief(atlas, surface, MASTER_RELIEF, workers, progress);
                    Baker.Baked colour = colour(atlas, surface, scans, workers, progress.part(0.8, 1));
                    progress.reached(1);
                    return finished(atlas, colour, normalMap);
                });
    }

    /** The same, but open to be painted over with colours that lie {@code spacing} apart on the object. */
    public static Canvas canvas(
            Mesh simplified,
            Mesh master,
            List<Scan> scans,
            int size,
            double spacing,
            Workers workers,
            Progress progress) {
        Atlas atlas = atlas(simplified, master, size, progress);
        MasterSurface surface = beneath(simplified, master, Mesh::withVertexNormals);
        RgbImage normalMap = relief(atlas, surface, MASTER_RELIEF, workers, progress);
        int side = sizeFor(atlas, spacing);
        var baker = new Baker(atlas, surface, side, UNPAINTED);
        return new Canvas(atlas, normalMap, baker, brushes(coloured(scans), atlas, side), workers);
    }

    /**
     * The same with the colour that other software gave to a mesh in that frame. It is laid out afresh, so any number of
     * materials become one, and no seam of theirs hinders simplification. If that mesh is the master itself, its own
     * normals and normal maps are carried over too.
     */
    public static Texturing transfer(
            Mesh simplified, Mesh master, Appearance look, int size, Workers workers, Progress progress) {
        Atlas atlas = atlas(simplified, master, size, progress);
        MasterSurface painted = beneath(simplified, look.mesh(), Texturer::shadedAsMade);
        boolean own = look.mesh().equals(master);
        Baker.Brush relief = (frame, beneath) -> frame.encode(
                own ? look.normal(beneath.triangle(), beneath.weights(), beneath.normal()) : beneath.normal());
        MasterSurface shaped = own ? painted : beneath(simplified, master, Mesh::withVertexNormals);
        RgbImage normalMap = relief(atlas, shaped, relief, workers, progress);
        Baker.Brush paint = (frame, beneath) -> look.colour(beneath.triangle(), beneath.weights());
        Baker.Baked colour = look.hasColour()
                ? new Baker(atlas, painted, size, UNPAINTED).bake(() -> paint, workers, progress.part(0.8, 1))
                : clay();
        progress.reached(1);
        return finished(atlas, colour, normalMap);
    }

    private static Atlas atlas(Mesh simplified, Mesh master, int size, Progress progress) {
        if (size < LEAST_SIZE || size > MOST_SIZE) {
            throw new IllegalArgumentException(
                    "a texture is " + LEAST_SIZE + " to " + MOST_SIZE + " texels wide, got " + size);
        }
        if (!(simplified.area() > 0) || master.triangleCount() == 0) {
            throw new IllegalArgumentException("a mesh without area cannot be textured");
        }
        Atlas atlas = Atlas.of(simplified, size);
        progress.reached(0.3);
        return atlas;
    }

    private static MasterSurface beneath(Mesh simplified, Mesh master, UnaryOperator<Mesh> shading) {
        Vec3 origin = simplified.vertices().origin();
        return new MasterSurface(
                shading.apply(master.withVertices(master.vertices().about(origin))),
                REACH * Math.sqrt(simplified.area() / simplified.triangleCount()));
    }

    /** Stored normals keep the edges that their maker wanted hard. They serve unless they contradict the winding. */
    private static Mesh shadedAsMade(Mesh mesh) {
        long agreeing = IntStream.range(0, mesh.vertices().hasNormals() ? mesh.triangleCount() : 0)
                .filter(triangle ->
                        mesh.vertices().normal(mesh.corner(triangle, 0)).dot(mesh.normal(triangle)) > 0)
                .count();
        return agreeing > SHARE_OF_SOUND_NORMALS * mesh.triangleCount()
                ? mesh
                : Seams.joined(mesh).withVertexNormals();
    }

    private static RgbImage relief(
            Atlas atlas, MasterSurface surface, Baker.Brush brush, Workers workers, Progress progress) {
        return new Baker(atlas, surface, atlas.size(), FLAT)
                .bake(() -> brush, workers, progress.part(0.4, 0.8))
                .image();
    }

    static Texturing finished(Atlas atlas, Baker.Baked colour, RgbImage normalMap) {
        var model = new TexturedMesh(atlas.mesh(), atlas.uvs(), colour.image(), normalMap);
        return new Texturing(model, atlas.charts(), atlas.usedShare(), atlas.texelSize(), colour.paintedShare());
    }

    private static Baker.Baked clay() {
        int[] plain = new int[LEAST_SIZE * LEAST_SIZE];
        Arrays.fill(plain, CLAY);
        return new Baker.Baked(new RgbImage(LEAST_SIZE, LEAST_SIZE, plain), 0);
    }

    private static Baker.Baked colour(
            Atlas atlas, MasterSurface surface, List<Scan> scans, Workers workers, Progress progress) {
        List<Scan> coloured = coloured(scans);
        if (coloured.isEmpty()) {
            return clay();
        }
        int size = sizeFor(
                atlas, coloured.stream().mapToDouble(Scan::spacing).min().orElseThrow());
        return new Baker(atlas, surface, size, UNPAINTED).bake(brushes(coloured, atlas, size), workers, progress);
    }

    private static List<Scan> coloured(List<Scan> scans) {
        return scans.stream()
                .filter(scan -> scan.points().hasColours() && scan.points().size() > 0)
                .toList();
    }

    /** The side of the smallest map that holds all the detail of colours so far apart. */
    private static int sizeFor(Atlas atlas, double spacing) {
        int size = atlas.size();
        double texelSize = atlas.texelSize();
        while (size / 2 >= atlas.leastSize() && TEXELS_PER_SPACING * 2 * texelSize <= spacing) {
            size /= 2;
            texelSize *= 2;
        }
        return size;
    }

    private static Supplier<Baker.Brush> brushes(List<Scan> coloured, Atlas atlas, int size) {
        double texelSize = atlas.texelSize() * (atlas.size() / (double) size);
        return new ScanColours(coloured, atlas.mesh().vertices().origin(), texelSize)::brush;
    }
}
