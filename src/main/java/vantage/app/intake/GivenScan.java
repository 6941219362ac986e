package vantage.app.intake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import vantage.app.BadInputException;
import vantage.app.files.Sha256;
import vantage.engine.cloud.PointCloud;
import vantage.engine.work.Workers;
import vantage.sensor.read.PoseFiles;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;
import vantage.sensor.read.StatedPose;
import vantage.sensor.read.Unzipped;

/**
 * One scan among files that were named one by one.
 *
 * @param identity equal for a scan and its copy
 */
public record GivenScan(String name, String identity, PointCloud points, StatedPose stated) {
    private record Reading(List<GivenScan> scans, List<String> doubts) {}

    /** Every scan of every file and ZIP in turn. Logs and projects among the files give poses, and are no scans. */
    public static List<GivenScan> allIn(List<String> files, Consumer<String> doubts, Workers workers) {
        try (var arrivals = new Arrivals()) {
            for (String file : files) {
                Source source = Source.of(Path.of(file), file);
                if (Unzipped.isZip(file) || PoseFiles.isPoseFile(file)) {
                    arrivals.add(source);
                } else {
                    arrivals.addScan(source);
                }
            }
            arrivals.remarks(List.of()).stream()
                    .filter(Remark::worrying)
                    .map(Remark::sentence)
                    .forEach(doubts);
            return allIn(arrivals, doubts, workers);
        }
    }

    private static List<GivenScan> allIn(Arrivals arrivals, Consumer<String> doubts, Workers workers) {
        List<Arrival> files = arrivals.scans();
        if (files.isEmpty()) {
            throw new BadInputException("None of the files holds a scan. Name the scans as well.");
        }
        Intake.checkCount(files.size());
        Starts starts = arrivals.starts(doubts);
        List<GivenScan> scans = new ArrayList<>();
        for (Reading reading :
                workers.map(files.size(), file -> read(files.get(file).source(), starts))) {
            scans.addAll(reading.scans);
            reading.doubts.forEach(doubts);
        }
        Intake.checkCount(scans.size());
        return scans;
    }

    private static Reading read(Source file, Starts starts) {
        List<GivenScan> scans = new ArrayList<>();
        List<String> doubts = ScanFiles.readEach(
                file,
                scan -> scans.add(new GivenScan(
                        scan.name(),
                        scans.isEmpty() ? Sha256.of(file.file()) : scans.get(0).identity + scans.size(),
                        scan.colouredPoints(),
                        starts.of(file.name(), scan))));
        return new Reading(scans, doubts);
    }
}
