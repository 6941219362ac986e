package vantage.app.pipeline.acquire;

import java.util.List;
import java.util.Map;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Facts;
import vantage.sensor.read.StatedPose;

/** Where the scans' own files, a turntable's log or a MeshLab project say that the scans lie. */
public record StatedPoses(Map<String, StatedPose> byScan) {
    public static final Facts<StatedPoses> FACTS = new Facts<>("stated-poses.json", StatedPoses.class);

    public static StatedPoses of(Bench bench) {
        return bench.shelf().facts(FACTS);
    }

    /** One for each name, which is {@link StatedPose#NONE} where nothing was said. */
    public List<StatedPose> forScans(List<String> names) {
        return names.stream()
                .map(name -> byScan.getOrDefault(name, StatedPose.NONE))
                .toList();
    }
}
