package vantage.app.geometry;

import java.util.List;
import java.util.function.ToDoubleFunction;
import vantage.engine.clean.CleanSettings;
import vantage.engine.clean.Cleaned;
import vantage.engine.clean.Cleaner;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Quantiles;
import vantage.engine.register.Hints;
import vantage.engine.register.Placement;
import vantage.engine.register.Registration;
import vantage.engine.register.RegistrationSettings;
import vantage.engine.scan.Scan;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.processing.Processing;
import vantage.rules.processing.ProcessingRules;
import vantage.rules.processing.ScanSet;

/** Takes raw scans to their poses: the work that the {@code register} command and the steps of a digitisation share. */
public final class ScanPlacer {
    private final Workers workers;

    public ScanPlacer(Workers workers) {
        this.workers = workers;
    }

    /** Scans with too few points to measure have no say. */
    public static Processing chooseSettings(List<Survey> surveys) {
        List<Survey> measured =
                surveys.stream().filter(survey -> survey.spacing() > 0).toList();
        return ProcessingRules.STANDARD.chooseSettings(new ScanSet(
                surveys.stream().mapToLong(Survey::points).sum(),
                median(measured, Survey::size),
                median(measured, Survey::spacing),
                median(measured, Survey::noise)));
    }

    public Cleaned clean(PointCloud raw, Processing settings) {
        var cleaning = new CleanSettings(
                settings.thinning().value().finestSpacing(),
                settings.smoothing().value().neighbours());
        return Cleaner.clean(raw, cleaning, workers);
    }

    /** Places scans of whose poses nothing is known. */
    public Layout place(List<Scan> cleaned, Processing settings, Progress progress) {
        return place(cleaned, Hints.NONE, settings, progress);
    }

    /** No scan at all is placed when none has enough surface. */
    public Layout place(List<Scan> cleaned, Hints hints, Processing settings, Progress progress) {
        double voxel = settings.matching().value().voxel();
        List<Placement> placements = voxel > 0
                ? Registration.register(
                        cleaned,
                        hints,
                        new RegistrationSettings(voxel),
                        evidence -> Verdicts.judge(evidence).value().isEnough(),
                        workers,
                        progress)
                : cleaned.stream()
                        .<Placement>map(scan -> new Placement.TooSmall())
                        .toList();
        return new Layout(Starts.checked(Verdicts.explained(placements, cleaned), placements, hints, cleaned, voxel));
    }

    private static double median(List<Survey> surveys, ToDoubleFunction<Survey> measure) {
        return Quantiles.median(surveys.stream().mapToDouble(measure).toArray());
    }
}
