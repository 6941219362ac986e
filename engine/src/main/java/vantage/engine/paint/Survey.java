package vantage.engine.paint;

import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.Srgb;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Mesh;
import vantage.engine.photo.Photograph;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/**
 * A first look at all the photographs, at sites spread over the surface, which decides how each is to be used.
 *
 * @param verdicts one for each photograph in turn
 * @param footprint the length on the object of a pixel of the closer photographs
 */
record Survey(List<Verdict> verdicts, OptionalDouble agreement, double footprint) {
    private static final int MOST_SITES = 120_000;
    private static final int FEWEST_SITES = 10_000;
    /** Sites times photographs, which bounds the memory. */
    private static final int MOST_GLANCES = 12_000_000;
    /** Sites closer together than so many pixels or texels would take a slight shift for a disagreement. */
    private static final double LEAST_SPACING = 3;

    private static final double CLOSER_SHARE = 0.25;
    /** A photograph that has less than this share of the usual agreement shows something else. */
    private static final double STRAY = 0.35;

    sealed interface Verdict {}

    record Used(Retouch retouch, double exposureStops) implements Verdict {}

    record LeftOut(String reason) implements Verdict {}

    /** The cameras are ones for the offsets of the mesh's vertices. */
    static Survey of(Mesh mesh, List<Photograph> photographs, double texelSize, Workers workers, Progress progress) {
        int count = Math.max(FEWEST_SITES, Math.min(MOST_SITES, MOST_GLANCES / Math.max(1, photographs.size())));
        count = (int)
                Math.max(1, Math.min(count, mesh.area() / (LEAST_SPACING * LEAST_SPACING * texelSize * texelSize)));
        PointCloud sites = AreaSample.of(mesh, count).places();
        List<Sighting> all = workers.map(photographs.size(), index -> {
            Photograph photograph = photographs.get(index);
            var sight = new Sight(new Relief(mesh, photograph.camera()), photograph.camera(), texelSize);
            return new Sighting(photograph, sight, sites, texelSize);
        });
        List<Sighting> seeing = all.stream().filter(view -> view.size() > 0).toList();
        double footprint =
                Quantiles.of(seeing.stream().mapToDouble(view -> view.footprint).toArray(), CLOSER_SHARE);
        double spacing = Math.max(Math.sqrt(mesh.area() / count), LEAST_SPACING * footprint);
        int done = 0;
        for (List<Sighting> batch : Batches.of(seeing, view -> view.photograph)) {
            workers.forEach(batch.size(), at -> batch.get(at).look(sites, spacing, Math.max(texelSize, footprint)));
            done += batch.size();
            progress.reached(done / (double) seeing.size());
        }
        var first = new Consensus(new Witnesses(seeing, sites), workers);
        List<OptionalDouble> agreements = workers.map(seeing.size(), first::agreement);
        double[] known =
                agreements.stream().flatMapToDouble(OptionalDouble::stream).toArray();
        double usual = Quantiles.median(known);
        List<Sighting> kept = IntStream.range(0, seeing.size())
                .filter(view -> agreements.get(view).orElse(1) >= STRAY * usual)
                .mapToObj(seeing::get)
                .toList();
        Consensus consensus = kept.size() == seeing.size() ? first : new Consensus(new Witnesses(kept, sites), workers);
        return new Survey(
                workers.map(all.size(), index -> verdict(all.get(index), kept, consensus, spacing)),
                known.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(usual),
                footprint);
    }

    private static Verdict verdict(Sighting sighting, List<Sighting> kept, Consensus consensus, double spacing) {
        int view = kept.indexOf(sighting);
        if (view < 0) {
            return new LeftOut(
                    sighting.size() == 0
                            ? "its camera does not see the model"
                            : "it does not show what the other photographs show at the same places");
        }
        Vec3 gain = consensus.gain(view);
        double stops = StrictMath.log(Srgb.luminance(gain.x(), gain.y(), gain.z())) / StrictMath.log(2);
        return new Used(Retouch.of(view, sighting, consensus, spacing), stops);
    }
}
