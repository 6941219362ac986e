package vantage.engine.view;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.work.Workers;

/**
 * What each station would add, averaged over rival scenes. Shares are of the surface that some station can measure,
 * each side of a wall apart.
 */
public final class Outlook {

    private static final int MEASURED_FACES = 150;

    private final Cover cover;
    private final double coverage;
    private final double[] overlaps;

    /** Takes the measured surface as an even sample, and its area. */
    public Outlook(
            List<Scene> scenes, List<Station> stations, PointCloud measured, double measuredArea, Workers workers) {
        List<int[]> columns = new ArrayList<>();
        DoubleStream.Builder shares = DoubleStream.builder();
        double covered = 0;
        for (Scene scene : scenes) {
            List<int[]> reachable =
                    workers.map(scene.unseen().size(), face -> measuring(stations, scene, face)).stream()
                            .filter(found -> found.length > 0)
                            .toList();
            double each = scene.areaPerFace();
            double whole = Math.max(Double.MIN_NORMAL, measuredArea + each * reachable.size());
            columns.addAll(reachable);
            reachable.forEach(face -> shares.add(scene.weight() * each / whole));
            covered += scene.weight() * measuredArea / whole;
        }
        coverage = covered;
        cover = new Cover(stations.size(), columns, shares.build().toArray());
        Shell likeliest = Collections.max(scenes, Comparator.comparingDouble(Scene::weight))
                .shell();
        PointCloud known = measured.sample(MEASURED_FACES);
        overlaps = new double[stations.size()];
        workers.forEach(stations.size(), station -> {
            double again =
                    coverage * stations.get(station).measures(known, likeliest).cardinality() / MEASURED_FACES;
            overlaps[station] = again > 0 ? again / (again + gain(station)) : 0;
        });
    }

    /** The rays from one face start in the same cells, so it is quicker to ask face by face than station by station. */
    private static int[] measuring(List<Station> stations, Scene scene, int face) {
        int[] found = new int[stations.size()];
        int count = 0;
        for (int station = 0; station < found.length; station++) {
            if (stations.get(station).measures(scene.unseen(), face, scene.shell())) {
                found[count++] = station;
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** The share that is measured already. */
    public double coverage() {
        return coverage;
    }

    /** The share that a view from this station would add. */
    public double gain(int station) {
        return cover.gain(station);
    }

    /** The part of such a view that would show surface measured before. */
    public double overlap(int station) {
        return overlaps[station];
    }

    /** A small set of the open stations that together bring the coverage to the target, or as near as they can. */
    public BitSet plan(BitSet open, double target) {
        return cover.plan(open, target - coverage);
    }

    /** The coverage after a view from every one of these stations. */
    public double coverageAfter(BitSet stations) {
        return coverage + cover.held(stations);
    }
}
