package vantage.app.pipeline.elsewhere;

import java.util.List;
import vantage.app.BadInputException;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Corrections.HandBack;
import vantage.engine.cloud.PointCloud;
import vantage.engine.mesh.Mesh;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.rules.Ruling;
import vantage.rules.handback.Finding;
import vantage.rules.handback.HandBackRules;
import vantage.rules.handback.Likeness;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;
import vantage.sensor.read.Upload;

/** Stands in for a step that was done in other software: it checks the result, and leaves what the step would have. */
public record HandedBack(HandBack handBack, Bench bench) {
    public static void run(HandBack handBack, Bench bench) {
        bench.notebook()
                .decided(new Decision(
                                "A step may be done in other software",
                                "Done in " + handBack.software(),
                                "Its result was checked against the scans, and whatever they did not measure is not counted as measured.")
                        .by(handBack.signature().who()));
        var result = new HandedBack(handBack, bench);
        switch (handBack.stage()) {
            case CLEAN -> new CleanedElsewhere(result).adopt();
            case REGISTER -> new MergedElsewhere(result).adopt();
            case SIMPLIFY -> new CopiedElsewhere(result).adoptSimplified();
            case TEXTURE -> new CopiedElsewhere(result).adoptTextured();
            default -> throw new IllegalArgumentException(handBack.stage() + " cannot be handed back");
        }
    }

    /** Its materials and images are found by name among the other files. */
    public ScanFile read(DigitalFile file) {
        Upload others = place -> handBack.files().stream()
                .filter(other -> other.name().equalsIgnoreCase(Source.lastPart(place)))
                .findFirst()
                .map(bench.shelf()::open);
        return ScanFiles.read(new Source(bench.shelf().open(file), file.name(), file.name(), others));
    }

    public List<DigitalFile> geometry() {
        return handBack.files().stream()
                .filter(file -> ScanFiles.isScan(file.name()))
                .toList();
    }

    /** The one file that holds geometry. */
    DigitalFile meshFile() {
        List<DigitalFile> files = geometry();
        if (files.size() != 1) {
            throw new BadInputException("The result of this step is one mesh, but there are " + files.size()
                    + ". Upload a single PLY, OBJ or GLB file.");
        }
        return files.get(0);
    }

    /** Its triangles, with normals of our own and no vertex to spare. */
    public Mesh mesh() {
        Mesh mesh = read(meshFile()).mesh();
        if (!(mesh.area() > 0)) {
            throw new BadInputException(meshFile().name() + " holds no triangles. Export the mesh with its faces.");
        }
        return mesh.withoutLooseVertices().withVertexNormals();
    }

    /** Has the rules judge a file by the share of points that agree, and by its size beside what it was made from. */
    void judge(DigitalFile file, double agreement, PointCloud result, PointCloud source) {
        double size = result.bounds().diagonal() / source.bounds().diagonal();
        Ruling<Finding> ruling = HandBackRules.STANDARD.judge(new Likeness(agreement, size));
        if (ruling.value() == Finding.REFUSED) {
            throw new BadInputException(file.name() + " cannot be used. " + ruling.reason());
        }
        bench.notebook().decided(new Decision(ruling.rule(), ruling.outcome() + ": " + file.name(), ruling.reason()));
        if (ruling.value() == Finding.FITS_IN_PART) {
            bench.notebook().worry(file.name() + " was made in " + handBack.software() + ". " + ruling.reason());
        }
    }
}
