package vantage.app.pipeline.texture;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import vantage.app.geometry.ScanPose;
import vantage.app.intake.Branch;
import vantage.app.pipeline.acquire.Photographs;
import vantage.app.pipeline.acquire.Scale;
import vantage.app.pipeline.acquire.SolveCameras;
import vantage.app.pipeline.bench.Appetite;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.pipeline.bench.Work;
import vantage.app.pipeline.clean.CleanedScans;
import vantage.app.pipeline.merge.RegisterAndMerge;
import vantage.app.pipeline.simplify.SimplifySurface;
import vantage.engine.math.Pose;
import vantage.engine.mesh.Mesh;
import vantage.engine.paint.Painter;
import vantage.engine.paint.Painting;
import vantage.engine.photo.Camera;
import vantage.engine.scan.Scan;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Figure;
import vantage.rules.photo.Evidence;
import vantage.rules.photo.PhotoRules;
import vantage.sensor.photo.ColmapWriter;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.photo.Solution;

/** Step 6 with photographs: lays their colour over the simplified copy. */
public final class PaintModel implements Work {
    @Override
    public long memoryBytes(History history) {
        return Appetite.forMaster(history);
    }

    @Override
    public void run(Bench bench) {
        Shelf shelf = bench.shelf();
        Notebook notebook = bench.notebook();
        List<PhotoFile> files = Photographs.stored(bench);
        var marked = new MarkedPhotographs(files, bench);
        Map<String, Camera> cameras = solvedCameras(bench);
        cameras.putAll(marked.cameras());
        Mesh master = shelf.mesh(Results.MASTER);
        Painting painting = Painter.paint(
                shelf.mesh(SimplifySurface.SIMPLIFIED),
                master,
                new Solution(cameras, Map.of(), List.of(), List.of()).photographs(files),
                ownColour(master, bench),
                marked.correction(),
                TextureModel.pixels(bench),
                bench.workers(),
                bench.progress().part(0, 0.85));
        TextureModel.note(painting.texturing(), "Surface with measured colour", bench);
        double unseen = Math.max(0, 1 - painting.photographedShare());
        notebook.measured(Notebook.share("Surface that no photograph saw", unseen));
        notebook.judged(PhotoRules.STANDARD.judge(
                new Evidence.Painting(unseen, painting.agreement().orElse(1))));
        painting.agreement()
                .ifPresent(alike ->
                        notebook.measured(new Figure("Agreement between photographs", alike, Figure.Unit.NUMBER)));
        Photographs.putPicture(Results.UNSEEN, painting.unseenMap(), bench);
        shelf.put(
                DigitalFile.Role.BY_PRODUCT,
                Results.CAMERAS,
                "application/zip",
                out -> writeCameras(files, cameras, out));
        TextureModel.deliver(
                painting.texturing().model(), Photographs.account(noteUses(painting, bench), unseen, bench), bench);
    }

    /** In the master's frame. Those that came with scans are taken to be in the frame of the first that was placed. */
    private static Map<String, Camera> solvedCameras(Bench bench) {
        double factor = Scale.factorOf(bench);
        Pose modelFromCameras = bench.submission().branch() != Branch.PAINTED_SCANS
                ? Pose.IDENTITY
                : bench.shelf().facts(RegisterAndMerge.MERGED).layout().poses().stream()
                        .map(ScanPose::modelFromScan)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseThrow();
        Map<String, Camera> cameras =
                new HashMap<>(bench.shelf().facts(SolveCameras.CAMERAS).cameras());
        cameras.replaceAll((name, camera) -> camera.scaled(factor).moved(modelFromCameras));
        return cameras;
    }

    /** What the scans or the mesh have to offer where no photograph saw. */
    private static List<Scan> ownColour(Mesh master, Bench bench) {
        if (bench.submission().branch() == Branch.PAINTED_SCANS) {
            return bench.shelf()
                    .facts(RegisterAndMerge.MERGED)
                    .layout()
                    .inModelFrame(bench.shelf().facts(CleanedScans.FACTS).load(bench));
        }
        double spacing = Math.sqrt(master.area() / master.vertices().size());
        return bench.submission().finishedMesh()
                ? List.of(new Scan(master.withVertexNormals().vertices(), null, true, spacing, 0))
                : List.of();
    }

    /** Returns how many are part of the model. In photogrammetry one that adds no colour has still added to the shape. */
    private static long noteUses(Painting painting, Bench bench) {
        boolean shaped = bench.submission().branch().isPhotographic();
        long used = 0;
        for (Painting.Use use : painting.uses()) {
            String reason = use.leftOutBecause();
            if (reason == null || shaped) {
                bench.notebook().measuredOf(use.name(), Notebook.share("Share of the colour", use.share()));
                used++;
            } else {
                bench.notebook().leaveOut(use.name(), Photographs.sentence(reason));
            }
        }
        return used;
    }

    private static void writeCameras(List<PhotoFile> files, Map<String, Camera> cameras, OutputStream out)
            throws IOException {
        var zip = new ZipOutputStream(out);
        for (Map.Entry<String, String> text : ColmapWriter.texts(files, cameras).entrySet()) {
            var entry = new ZipEntry(text.getKey());
            entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0)); // so that the same cameras give the same bytes
            zip.putNextEntry(entry);
            zip.write(text.getValue().getBytes(StandardCharsets.UTF_8));
        }
        zip.finish();
    }
}
