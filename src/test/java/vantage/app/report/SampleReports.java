package vantage.app.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import vantage.engine.image.RgbImage;
import vantage.engine.mesh.Mesh;
import vantage.engine.simplify.Simplifier;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.texture.UvMap;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.ontology.Recorder;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Field;
import vantage.ontology.account.Figure;
import vantage.ontology.account.Figure.Unit;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.account.Scanning;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Stage;
import vantage.ontology.account.Surface;
import vantage.sensor.simulate.Vessel;
import vantage.sensor.write.GlbWriter;
import vantage.sensor.write.JpegWriter;

/** Reports on a plain red jug whose lowest part is marked as filled. */
final class SampleReports {
    static final String MARKUP = "</title></script><img src=x onerror=\"document.title='run'\"> & 'Jug'";

    private final Path folder;

    SampleReports(Path folder) throws IOException {
        this.folder = folder;
        RgbImage clay = new RgbImage(1, 1, new int[] {0xB8623A});
        try (OutputStream model = Files.newOutputStream(folder.resolve("web.glb"));
                OutputStream still = Files.newOutputStream(folder.resolve("thumbnail.jpg"))) {
            GlbWriter.write(jug(clay), 0.001, GlbWriter.Y_UP_FROM_Z_UP, model);
            JpegWriter.write(clay, still);
        }
    }

    /** Nothing is wrong. The text is used wherever a person or a file can supply some. */
    Report finished(String text) {
        var object = described(text, text, "research", text)
                .with(Field.DESCRIPTION, text)
                .with(Field.TYPE, text)
                .with(Field.RIGHTS, "http://creativecommons.org/licenses/by/4.0/")
                .with(Field.BASE_URL, "https://museum.example.org/3d/");
        return report(object, List.of(scan(text, null)), false, List.of());
    }

    private static ObjectDescription described(String id, String title, String purpose, String institution) {
        return ObjectDescription.of(Map.of(Field.LANGUAGE, "en", Field.TYPE, "jug"))
                .with(Field.ID, id)
                .with(Field.TITLE, title)
                .with(Field.PURPOSE, purpose)
                .with(Field.INSTITUTION, institution);
    }

    Report troubled() {
        var object = described("1887.12/a", "Jug", "web", "Example Museum");
        List<SourceScan> scans = List.of(
                scan("front.ply", null),
                scan("lid.ply", "It overlaps no other scan."),
                scan("stand.ply", "It overlaps no other scan."));
        return report(object, scans, true, List.of("The web model strays further than its target."));
    }

    Path write(Report report) throws IOException {
        Path page = Files.createTempFile(folder, "a report ", ".html");
        ReportPage.write(report, page);
        return page;
    }

    private Report report(ObjectDescription object, List<SourceScan> scans, boolean partial, List<String> concerns) {
        List<DigitalFile> delivered =
                List.of(file(Role.WEB_MODEL, "web.glb", 100_000), file(Role.THUMBNAIL, "thumbnail.jpg", 0));
        List<CompletedStep> steps = new ArrayList<>();
        for (Stage stage : Stage.values()) {
            Instant start = Instant.parse("2026-03-02T09:30:00Z").plusSeconds(10L * stage.ordinal());
            steps.add(new CompletedStep(
                    stage,
                    start,
                    start.plusSeconds(3),
                    "Vantage 1.0",
                    List.of(scans.get(0).file()),
                    stage == Stage.CONFORM ? delivered : List.of(),
                    List.of(new Figure("Grid size", 0.25, Unit.MILLIMETRES)),
                    List.of(new Figure("Points kept", 39_500, Unit.NUMBER)),
                    List.of(new Decision("Detail is kept", "Fine detail", "Reason " + stage.ordinal() + "."))));
        }
        var account = new Digitisation(
                object,
                scans,
                steps,
                delivered,
                new Surface(0.12, partial, 141.5, 170, 118.25, Surface.Filling.SMOOTH),
                Scanning.UNKNOWN,
                List.of());
        return new Report(
                account,
                Recorder.record(account),
                concerns,
                folder.resolve("web.glb"),
                folder.resolve("thumbnail.jpg"),
                null);
    }

    private static SourceScan scan(String name, String leftOutBecause) {
        List<Figure> figures = leftOutBecause == null ? List.of(new Figure("Overlap", 0.62, Unit.SHARE)) : List.of();
        return new SourceScan(file(Role.SCAN, name, 0), figures, leftOutBecause);
    }

    private static DigitalFile file(Role role, String name, long triangles) {
        return new DigitalFile(role, name, "5e".repeat(32), "application/octet-stream", 2_400_000, 40_000, triangles);
    }

    private static TexturedMesh jug(RgbImage colour) {
        Mesh whole;
        try (Workers workers = new Workers(1)) {
            whole = Simplifier.simplify(Vessel.generate(1), 6_000, workers, Progress.UNHEARD)
                    .withVertexNormals();
        }
        int count = whole.vertices().size();
        boolean[] filled = new boolean[count];
        for (int vertex = 0; vertex < count; vertex++) {
            filled[vertex] = whole.vertices().position(vertex).z() < 35;
        }
        return new TexturedMesh(
                new Mesh(whole.vertices(), whole.corners(), filled),
                new UvMap(new float[2 * count], new float[3 * count]),
                colour,
                new RgbImage(1, 1, new int[] {0x8080FF}));
    }
}
