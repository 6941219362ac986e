package vantage.app.pipeline;

import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import vantage.app.files.Content;
import vantage.app.pipeline.bench.Placing;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.pipeline.elsewhere.Stems;
import vantage.app.pipeline.simplify.SimplifySurface;
import vantage.ontology.account.Stage;
import vantage.sensor.write.PlyWriter;

/** What a step starts from, as PLY files for other software. Scans that are to be merged lie where they were placed. */
public final class StepInputs {
    private final Attempt attempt;
    private final Shelf shelf;
    private final Stage stage;

    StepInputs(Attempt attempt, Shelf shelf, Stage stage) {
        this.attempt = attempt;
        this.shelf = shelf;
        this.stage = stage;
    }

    public void writeZip(OutputStream out) throws IOException {
        try (var zip = new ZipOutputStream(out)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, Content> file : files().entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                file.getValue().writeTo(zip);
            }
        }
    }

    private Map<String, Content> files() {
        Map<String, Content> files = new LinkedHashMap<>();
        var stems = new Stems(attempt.history());
        switch (stage) {
            case CLEAN ->
                attempt.history()
                        .scansInUse()
                        .forEach(scan ->
                                files.put(stems.fileOf(scan.name()), out -> PlyWriter.write(shelf.points(scan), out)));
            case REGISTER -> {
                Map<String, Placing> placings = attempt.placings();
                for (String scan : attempt.cleaned()) {
                    Placing placing = placings.getOrDefault(scan, Placing.AS_IT_LIES);
                    files.put(
                            stems.fileOf(scan),
                            out -> PlyWriter.write(
                                    placing.place(attempt.scan(scan)).points(), out));
                }
            }
            case SIMPLIFY -> files.put(Results.MASTER, Content.ofFile(shelf.open(Results.MASTER)));
            default ->
                List.of(Results.MASTER, SimplifySurface.SIMPLIFIED)
                        .forEach(name -> files.put(name, Content.ofFile(shelf.open(name))));
        }
        return files;
    }
}
