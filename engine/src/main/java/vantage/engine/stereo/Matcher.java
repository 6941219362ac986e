package vantage.engine.stereo;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Photograph;
import vantage.engine.work.Workers;

/** Makes the depth map of one photograph after another, from coarse to fine. It holds only a few pictures at a time. */
final class Matcher {
    /** The blind search runs on plates that have been halved until no side is longer than this. */
    private static final int COARSEST_SIDE = 256;

    /** A finer map that keeps less of the coarser one than this asks more of the cameras than they can give. */
    private static final double LEAST_KEPT = 0.7;

    private static final int BLIND_SWEEPS = 8;
    private static final int FEWEST_CELLS = 30;
    private static final int MOST_HELD = 14;

    private final List<Photograph> photographs;
    private final int longestSide;
    private final int stride;
    private final Workers workers;

    /** Each photograph's plates, finest first; the photograph that was used last comes last. */
    private final Map<Integer, List<Plate>> held = new LinkedHashMap<>(MOST_HELD, 1, true);

    Matcher(List<Photograph> photographs, int longestSide, int stride, Workers workers) {
        this.photographs = photographs;
        this.longestSide = longestSide;
        this.stride = stride;
        this.workers = workers;
    }

    /**
     * @param partners the photographs to match it with; at least one
     * @param known points that it is known to see
     * @param nearestDepth no surface is looked for nearer than this
     */
    DepthMap depthOf(int photograph, List<Integer> partners, List<Vec3> known, double nearestDepth) {
        List<List<Plate>> pyramids = fetch(
                IntStream.concat(IntStream.of(photograph), partners.stream().mapToInt(Integer::intValue))
                        .boxed()
                        .toList());
        int coarsest = pyramids.get(0).size() - 1;
        PatchMatch match = at(coarsest, pyramids, nearestDepth);
        suggest(known, match);
        match.search(BLIND_SWEEPS, workers);
        DepthMap map = measured(match, null);
        for (int level = coarsest - 1; level >= 0; level--) {
            PatchMatch finer = at(level, pyramids, nearestDepth);
            finer.refine(match, workers);
            match = finer;
            DepthMap sharper = measured(match, map);
            if (sharper.share() < LEAST_KEPT * map.share()) {
                break;
            }
            map = sharper;
        }
        return map;
    }

    private DepthMap measured(PatchMatch match, @Nullable DepthMap coarser) {
        DepthMap map = Sounding.of(match, coarser, workers);
        map.dropSpecks(FEWEST_CELLS);
        var blanks = new Blanks(match.own, stride, map);
        map.keep(cell -> !blanks.includes(cell));
        return map;
    }

    private PatchMatch at(int level, List<List<Plate>> pyramids, double nearestDepth) {
        List<Plate> plates = pyramids.stream()
                .map(pyramid -> pyramid.get(Math.min(level, pyramid.size() - 1)))
                .toList();
        return new PatchMatch(plates.get(0), plates.subList(1, plates.size()), stride, nearestDepth);
    }

    private static void suggest(List<Vec3> known, PatchMatch match) {
        Pose cameraFromModel = match.grid.modelFromCamera().inverse();
        for (Vec3 place : known) {
            Vec3 seen = cameraFromModel.apply(place);
            int cell = match.grid.cellAt(seen.x(), seen.y(), seen.z());
            if (cell >= 0) {
                match.suggest(cell, seen.z());
            }
        }
    }

    private List<List<Plate>> fetch(List<Integer> wanted) {
        List<Integer> missing =
                wanted.stream().filter(number -> held.get(number) == null).toList();
        while (held.size() + missing.size() > MOST_HELD) {
            held.remove(held.keySet().iterator().next());
        }
        List<List<Plate>> loaded = workers.map(missing.size(), k -> pyramidOf(photographs.get(missing.get(k))));
        for (int k = 0; k < missing.size(); k++) {
            held.put(missing.get(k), loaded.get(k));
        }
        return wanted.stream()
                .map(number -> Objects.requireNonNull(held.get(number)))
                .toList();
    }

    private List<Plate> pyramidOf(Photograph photograph) {
        Plate plate = Plate.of(photograph, longestSide);
        List<Plate> pyramid = new ArrayList<>(List.of(plate));
        while (Math.max(plate.grid().width(), plate.grid().height()) > COARSEST_SIDE) {
            plate = plate.halved();
            pyramid.add(plate);
        }
        return pyramid;
    }
}
