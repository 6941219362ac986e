package vantage.app.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.engine.work.Workers;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;

/** What reading one file showed. It keeps none of the points. */
final class Trial {
    private final Arrival file;
    private final List<SubmittedScan> companions = new ArrayList<>();
    private List<String> doubts = List.of();
    private int scans;
    private boolean hasTriangles;
    private @Nullable Units units;
    private @Nullable String fault;

    private Trial(Arrival file) {
        this.file = file;
        try {
            doubts = ScanFiles.readEach(file.watched(companions::add), this::note);
        } catch (BadScanException e) {
            fault = e.getMessage();
        }
    }

    /** Names all the bad files at once, so that nobody has to find them one run at a time. */
    static List<Trial> ofAll(List<Arrival> files, Workers workers) {
        List<Trial> trials = workers.map(files.size(), index -> new Trial(files.get(index)));
        String faults = trials.stream()
                .map(trial -> trial.fault)
                .filter(Objects::nonNull)
                .collect(Collectors.joining("\n"));
        if (!faults.isEmpty()) {
            throw new BadInputException(faults);
        }
        return trials;
    }

    String name() {
        return file.name();
    }

    List<SubmittedScan> companions() {
        return companions;
    }

    List<String> doubts() {
        return doubts;
    }

    int scans() {
        return scans;
    }

    boolean hasTriangles() {
        return hasTriangles;
    }

    /** Null unless the file states them. */
    @Nullable
    Units units() {
        return units;
    }

    private void note(ScanFile scan) {
        scans++;
        hasTriangles |= scan.triangleCount() > 0;
        units = scan.units() == null || scan.isUnscaled() ? null : Units.typedAs(scan.units(), scan.name());
    }
}
