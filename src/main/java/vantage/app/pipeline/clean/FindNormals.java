package vantage.app.pipeline.clean;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.app.dome.LitPictures;
import vantage.app.dome.Relief;
import vantage.app.dome.ReliefEvidence;
import vantage.app.dome.ReliefMaker;
import vantage.app.intake.SubmittedScan;
import vantage.app.pipeline.acquire.Photographs;
import vantage.app.pipeline.bench.Appetite;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Notebook;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Work;
import vantage.ontology.account.Decision;
import vantage.ontology.account.Figure;
import vantage.ontology.account.SourceScan;
import vantage.rules.photo.Evidence;
import vantage.rules.photo.PhotoRules;
import vantage.sensor.dome.LightFile;
import vantage.sensor.read.Source;

/** Step 3 for a light dome: finds the normals and the albedo, and raises a relief from the normals. */
public final class FindNormals implements Work {
    @Override
    public long memoryBytes(History history) {
        return Appetite.FOR_PHOTOGRAPHS;
    }

    @Override
    public void run(Bench bench) {
        Notebook notebook = bench.notebook();
        Map<Boolean, List<Source>> isLights = Stream.concat(
                        bench.history().photographs().stream().map(SourceScan::file),
                        bench.history().companions().stream())
                .map(bench.shelf()::source)
                .collect(Collectors.partitioningBy(file -> LightFile.isOne(file.name())));
        LitPictures lit =
                LitPictures.of(isLights.getOrDefault(true, List.of()).get(0), isLights.getOrDefault(false, List.of()));
        if (lit.pairedByOrder()) {
            notebook.decided(new Decision(
                    "One light file may serve a fixed dome",
                    "Lights paired in order",
                    "The light file names none of the photographs, and has one light for each."));
        }
        Relief relief = ReliefMaker.make(lit, OneView.sizeOf(bench.submission()), bench.workers(), bench.progress());
        ReliefEvidence evidence = relief.evidence();
        Set<String> came = bench.submission().photographs().stream()
                .map(SubmittedScan::name)
                .collect(Collectors.toSet());
        evidence.leftOut().forEach((name, reason) -> {
            if (came.contains(name)) {
                notebook.leaveOut(name, reason);
            } else {
                notebook.worry(Source.lastPart(name) + " is missing. " + reason);
            }
        });
        notebook.measured(
                Notebook.count("Lights used", evidence.used()),
                Notebook.share("Part of the picture that is object", evidence.objectShare()),
                Notebook.share("Object with a measured normal", evidence.measuredShare()),
                Notebook.share("The lights miss the shading by", evidence.residual()),
                new Figure("The relief misses the normals by", evidence.misfitDegrees(), Figure.Unit.DEGREES));
        if (evidence.pieces() > 1) {
            notebook.decided(new Decision(
                    "Slopes give heights only within one piece",
                    evidence.pieces() + " separate pieces",
                    "How high they lie above one another was not measured."));
        }
        notebook.decided(new Decision("The object is told from its background", "Background", evidence.background()));
        notebook.judged(PhotoRules.STANDARD.judge(new Evidence.Shading(evidence.residual(), evidence.misfitDegrees())));
        Photographs.putPicture(Results.NORMAL_MAP, relief.normalMap(), bench);
        new OneView(relief.framing(), Results.ALBEDO)
                .keep(relief.mesh(), relief.albedo(), ReliefEvidence.CAVEAT, bench);
    }
}
