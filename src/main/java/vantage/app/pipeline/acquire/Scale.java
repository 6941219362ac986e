package vantage.app.pipeline.acquire;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.app.BadInputException;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.Submission;
import vantage.app.photogrammetry.KnownDistance;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.Facts;
import vantage.app.pipeline.bench.Notebook;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Mesh;
import vantage.rules.Acceptance;
import vantage.rules.Ruling;
import vantage.rules.photo.Evidence;
import vantage.rules.photo.PhotoRules;
import vantage.sensor.photo.Solution;

/**
 * What a known distance made of a surface that came from photographs.
 *
 * @param factor the length in the master of one unit of the surface as it was measured; 1 without a known distance
 */
public record Scale(double factor) {
    private static final Facts<Scale> FACTS = new Facts<>("scale.json", Scale.class);
    private static final int SAMPLES = 20_000;

    /** Measures the known distance if there is one, has the rules judge the scale, and returns the factor. */
    public static double settle(Supplier<PointCloud> surface, Solution cameras, Bench bench) {
        Submission submission = bench.submission();
        Notebook notebook = bench.notebook();
        var found = new KnownDistance.Scale(1, 0);
        Optional<Double> distance = submission.length(Key.SCALE_DISTANCE);
        if (distance.isPresent()) {
            found = measure(submission.description(), distance.get(), surface.get(), cameras);
            notebook.set(notebook.length("Known distance", distance.get()));
            notebook.measured(Notebook.share("Uncertainty of the scale", found.uncertainty()));
        }
        notebook.judged(PhotoRules.STANDARD.judge(new Evidence.Scaling(submission.hasScale(), found.uncertainty())));
        bench.shelf().putFacts(FACTS, new Scale(found.factor()));
        return found.factor();
    }

    /** Refuses an end that lies off the surface, as one does that was read from a model of another size. */
    public static KnownDistance.Scale measure(Description said, double distance, PointCloud surface, Solution cameras) {
        List<String> ends = Stream.of(Key.SCALE_FROM, Key.SCALE_TO)
                .map(said::get)
                .map(Objects::requireNonNull)
                .toList();
        var known = KnownDistance.parse(ends.get(0), ends.get(1), distance);
        KnownDistance.Scale found = known.measure(cameras.cameras());
        List<Vec3> picked = known.picked();
        double diagonal = surface.bounds().diagonal();
        for (Vec3 end : picked) {
            double off = IntStream.range(0, surface.size())
                    .mapToDouble(point -> surface.position(point).distanceTo(end) / diagonal)
                    .min()
                    .orElse(Double.POSITIVE_INFINITY);
            Ruling<Acceptance> ruling = PhotoRules.STANDARD.judge(new Evidence.End(off));
            if (ruling.value() != Acceptance.ACCEPTED) {
                throw new BadInputException(ruling.reason());
            }
        }
        double aim =
                PhotoRules.STANDARD.policy().aim() * diagonal * Math.sqrt(picked.size()) * found.factor() / distance;
        return new KnownDistance.Scale(found.factor(), StrictMath.hypot(found.uncertainty(), aim));
    }

    /** Points all over what was measured of a mesh, however large its triangles. */
    public static PointCloud sampleOf(Mesh mesh) {
        return AreaSample.of(mesh, SAMPLES).measured(mesh);
    }

    /** As an earlier step settled it. */
    public static double factorOf(Bench bench) {
        return bench.history().find(FACTS.name()).isEmpty()
                ? 1
                : bench.shelf().facts(FACTS).factor();
    }
}
