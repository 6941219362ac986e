package vantage.app.pipeline;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import vantage.app.files.Content;
import vantage.app.pipeline.Attempt.Placing;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Stage;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;
import vantage.sensor.write.PlyWriter;

/** What a step starts from, as PLY files for other software. Scans that are to be merged lie where they were placed. */
public final class StepInputs {
    private final Attempt attempt;
    private final Shelf shelf;
    private final Stage stage;

    /** For each scan a name that suits any disk, has no ending and is unlike the others in any case. */
    private final Map<String, String> stems = new HashMap<>();

    StepInputs(Attempt attempt, Shelf shelf, Stage stage) {
        this.attempt = attempt;
        this.shelf = shelf;
        this.stage = stage;
        Set<String> taken = new HashSet<>();
        for (SourceScan scan : attempt.history().scans()) {
            String plain = stemOf(scan.file().name()).replaceAll("[^\\p{L}\\p{N} ._()-]", "_");
            String stem = plain;
            for (int copy = 2; !taken.add(stem.toLowerCase(Locale.ROOT)); copy++) {
                stem = plain + " (" + copy + ")";
            }
            stems.put(scan.file().name(), stem);
        }
    }

    /** The scan that a file of this name stands for, whatever its folder, ending and capitals. */
    public Optional<String> scanOf(String file) {
        return stems.keySet().stream()
                .filter(scan -> stemOf(file).equalsIgnoreCase(stems.get(scan)))
                .findFirst();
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
        switch (stage) {
            case CLEAN ->
                attempt.history()
                        .scansInUse()
                        .forEach(scan ->
                                files.put(fileOf(scan.name()), out -> PlyWriter.write(shelf.points(scan), out)));
            case REGISTER -> {
                Map<String, Placing> placings = attempt.placings();
                for (String scan : attempt.cleaned()) {
                    Placing placing = placings.getOrDefault(scan, Placing.AS_IT_LIES);
                    files.put(
                            fileOf(scan),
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

    private String fileOf(String scan) {
        return stems.get(scan) + ".ply";
    }

    private static String stemOf(String name) {
        String file = Source.lastPart(name);
        return ScanFiles.isScan(file) ? file.substring(0, file.lastIndexOf('.')) : file;
    }
}
