package vantage.app.intake;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import vantage.app.files.Sha256;
import vantage.engine.cloud.PointCloud;
import vantage.engine.work.Workers;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.StatedPose;

/**
 * One scan among files that were named one by one.
 *
 * @param identity equal for a scan and its copy
 */
public record GivenScan(String name, String identity, PointCloud points, StatedPose stated) {
    public static List<GivenScan> allIn(List<String> files, Consumer<String> doubts, Workers workers) {
        Intake.checkCount(files.size());
        return workers.map(files.size(), index -> {
            String name = files.get(index);
            PointCloud points = ScanFiles.read(Path.of(name), name).points();
            return new GivenScan(name, Sha256.of(Path.of(name)), points, StatedPose.NONE);
        });
    }
}
