package vantage.engine.stereo;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Photograph;
import vantage.engine.photo.TiePoint;
import vantage.engine.scan.Scan;
import vantage.engine.stereo.Reconstruction.Unused;
import vantage.engine.stereo.Reconstruction.View;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/**
 * Measures the surface that photographs with known cameras show. Each gets a depth map by matching it with a few
 * partners; a depth stays only if the maps of other photographs confirm it. What has no texture gives no points.
 */
public final class MultiViewStereo {
    /** Pictures are matched at no more than this many pixels along the longer side. */
    public static final int LONGEST_SIDE = 2000;

    /** All the depth maps are held at once. In a large shoot each has fewer cells, matched just as finely. */
    private static final double MOST_CELLS = 60e6;

    private static final double MOST_POINTS = 3e6;
    private static final int PARTNERS = 4;
    private static final int WITNESSES = 12;

    /** Surface is looked for from this share of the nearest tie points' depth. */
    private static final double NEAREST = 0.6;

    /** A piece of a depth map is a speck below this share of its cells, or below so many. */
    private static final double SPECK = 1.5e-4;

    private static final int FEWEST_CELLS = 40;

    /** So many pictures are opened side by side for their colours. */
    private static final int BATCH = 4;

    private final List<Photograph> photographs;
    private final Ties ties;
    private final Region region;
    private final List<List<Integer>> partners;
    private final Workers workers;
    private final List<DepthMap> maps = new ArrayList<>();

    private MultiViewStereo(List<Photograph> photographs, Ties ties, Workers workers) {
        this.photographs = photographs;
        this.ties = ties;
        this.workers = workers;
        region = new Region(photographs, ties);
        partners = workers.map(photographs.size(), own -> ties.partnersOf(own, WITNESSES, region));
    }

    /**
     * Takes at least one photograph, each with its own name. If tie points are lacking, it finds its own.
     */
    public static Reconstruction reconstruct(
            List<Photograph> photographs, List<TiePoint> tiePoints, Workers workers, Progress progress) {
        var ties = new Ties(photographs, tiePoints);
        if (!ties.reachEveryPhotograph()) {
            List<TiePoint> scouted = Scout.tiesOf(photographs, workers, progress.part(0, 0.1));
            ties = new Ties(
                    photographs,
                    Stream.concat(tiePoints.stream(), scouted.stream()).toList());
        }
        var stereo = new MultiViewStereo(photographs, ties, workers);
        stereo.match(progress.part(0.1, 0.85));
        stereo.confirm();
        return stereo.report(stereo.harvest(progress.part(0.9, 1)));
    }

    private void match(Progress progress) {
        List<Grid> grids = photographs.stream()
                .map(each -> Plate.gridOf(each.camera(), LONGEST_SIDE))
                .toList();
        double pixels = grids.stream().mapToDouble(Grid::size).sum();
        int stride = Math.max(2, (int) Math.ceil(Math.sqrt(pixels / MOST_CELLS)));
        var matcher = new Matcher(photographs, LONGEST_SIDE, stride, workers);
        for (int own = 0; own < photographs.size(); own++) {
            List<Integer> best = partners.get(own).stream().limit(PARTNERS).toList();
            Grid grid = grids.get(own).every(stride);
            double[] depths = ties.asSeenBy(own).stream().mapToDouble(Vec3::z).toArray();
            maps.add(
                    best.isEmpty()
                            ? new DepthMap(grid, new float[grid.size()], 0)
                            : matcher.depthOf(own, best, ties.seenBy(own), NEAREST * Quantiles.of(depths, 0.01)));
            progress.reached((own + 1.0) / photographs.size());
        }
    }

    /** Every map is judged before any is changed. */
    private void confirm() {
        List<BitSet> confirmed = workers.map(maps.size(), own -> {
            DepthMap map = maps.get(own);
            Witnesses witnesses = witnessesOf(own);
            int needed = partners.get(own).size() >= PARTNERS ? 2 : 1;
            var cells = new BitSet();
            for (int cell = 0; cell < map.grid().size(); cell++) {
                cells.set(cell, map.has(cell) && witnesses.confirm(cell, needed) && region.holds(map.place(cell)));
            }
            return cells;
        });
        workers.forEach(maps.size(), own -> {
            DepthMap map = maps.get(own);
            map.keep(confirmed.get(own)::get);
            map.dropSpecks((int) Math.max(FEWEST_CELLS, SPECK * map.grid().size()));
        });
    }

    private List<Scan> harvest(Progress progress) {
        List<Scan> scans = new ArrayList<>();
        while (scans.size() < maps.size()) {
            int start = scans.size();
            scans.addAll(workers.map(Math.min(BATCH, maps.size() - start), k -> {
                int own = start + k;
                return Harvest.of(
                        maps.get(own), witnessesOf(own), photographs.get(own).load(LONGEST_SIDE));
            }));
            progress.reached((double) scans.size() / maps.size());
        }
        long points = scans.stream().mapToLong(scan -> scan.points().size()).sum();
        double area = scans.stream()
                .mapToDouble(scan -> scan.points().size() * scan.spacing() * scan.spacing())
                .sum();
        double spacing = points > MOST_POINTS ? Math.sqrt(area / MOST_POINTS) : 0;
        return workers.map(scans.size(), own -> Harvest.thinned(scans.get(own), spacing));
    }

    private Reconstruction report(List<Scan> scans) {
        List<View> views = new ArrayList<>();
        Map<String, Unused> leftOut = new LinkedHashMap<>();
        for (int own = 0; own < scans.size(); own++) {
            String name = photographs.get(own).name();
            Grid grid = maps.get(own).grid();
            double confirmed = maps.get(own).count();
            if (scans.get(own).points().size() >= FEWEST_CELLS) {
                views.add(new View(name, scans.get(own), grid.modelFromCamera(), confirmed / grid.size()));
            } else if (partners.get(own).isEmpty()) {
                leftOut.put(name, Unused.NO_PARTNER);
            } else {
                leftOut.put(name, confirmed < 4 * FEWEST_CELLS ? Unused.UNCONFIRMED : Unused.OUTDONE);
            }
        }
        return new Reconstruction(
                List.copyOf(views),
                Collections.unmodifiableMap(leftOut),
                Horizon.uprightFromModel(
                        maps.stream().map(map -> map.grid().modelFromCamera()).toList()));
    }

    private Witnesses witnessesOf(int own) {
        return new Witnesses(
                maps.get(own), partners.get(own).stream().map(maps::get).toList());
    }
}
