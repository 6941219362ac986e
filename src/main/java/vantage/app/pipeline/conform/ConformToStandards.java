package vantage.app.pipeline.conform;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import vantage.app.files.Content;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.Submission;
import vantage.app.pipeline.acquire.Guidance;
import vantage.app.pipeline.bench.Bench;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Results;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.pipeline.bench.Work;
import vantage.app.pipeline.simplify.SimplifySurface;
import vantage.app.pipeline.texture.TextureModel;
import vantage.app.report.CaptureStory;
import vantage.app.report.Report;
import vantage.app.report.ReportPage;
import vantage.app.storage.Receipt.Concern;
import vantage.ontology.Recorder;
import vantage.ontology.Records;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Finding;
import vantage.ontology.account.Intervention;
import vantage.ontology.account.Photography;
import vantage.ontology.account.Scanning;
import vantage.ontology.account.Stage;
import vantage.ontology.account.Surface;

/** Step 7: derives the records, the paradata and the report from the receipts of the other steps. */
public final class ConformToStandards implements Work {
    private static final List<String> DELIVERED =
            List.of(Results.MASTER, Results.POSES, Results.WEB_MODEL, Results.THUMBNAIL);

    /** The doubt about such a model, with what to do. */
    public static String partial(Submission submission) {
        return History.PARTIAL
                + (submission.branch().isPhotographic()
                        ? " Photograph the other sides, and add those photographs to the rest."
                        : " Scan the other sides, and add those scans to the rest.");
    }

    @Override
    public void run(Bench bench) {
        Shelf shelf = bench.shelf();
        CaptureStory capture = Guidance.of(bench)
                .map(guidance -> guidance.story(shelf.mesh(SimplifySurface.SIMPLIFIED)))
                .orElse(null);
        // The records cannot hold their own hashes, so they show this step as it stands before they are written.
        Digitisation account = account(bench.submission(), bench.history(), shelf, stepsSoFar(bench));
        Records records = Recorder.record(account);
        for (Records.Document document : records.documents()) {
            DigitalFile file = document.file();
            shelf.put(file.role(), file.name(), file.mediaType(), Content.ofText(document.text()));
        }
        bench.progress().reached(0.6);

        List<String> concerns = bench.history()
                .concerns()
                .filter(concern -> concern.scan() == null)
                .map(Concern::sentence)
                .toList();
        var report = new Report(
                account, records, concerns, shelf.open(Results.WEB_MODEL), shelf.open(Results.THUMBNAIL), capture);
        shelf.putMade(Role.PARADATA, Results.REPORT, "text/html", page -> ReportPage.write(report, page));

        // The page finds these for itself, so they are noted only now.
        if (account.surface().lacksSides()) {
            bench.notebook().worry(partial(bench.submission()));
        }
        records.findings().stream()
                .filter(Finding::blocking)
                .map(Finding::sentence)
                .forEach(bench.notebook()::worry);
    }

    public static Digitisation account(Submission submission, History history, Shelf shelf, List<CompletedStep> steps) {
        List<Intervention> interventions =
                new ArrayList<>(history.corrections().interventions(submission.description()));
        if (submission.finishedMesh()) {
            interventions.add(Intervention.inOtherSoftware(
                    Stage.REGISTER, "The mesh was made in other software, and handed over finished.", null));
        }
        Surface surface = shelf.facts(TextureModel.SURFACE);
        Photography photography = surface.photography();
        if (photography != null && photography.solver() != null) {
            interventions.add(Intervention.inOtherSoftware(
                    Stage.ACQUIRE, "Vantage had the cameras solved by another program.", photography.solver()));
        }
        return new Digitisation(
                submission.description().forRecords(),
                history.sources(),
                steps,
                delivered(history),
                surface,
                photography != null && surface.shapedByPhotographs()
                        ? scanningOf(photography, submission.description())
                        : Guidance.scanningOf(submission, shelf),
                interventions);
    }

    /** A person's own words go first, since the surface names the route and the camera in any case. */
    private static Scanning scanningOf(Photography photography, Description said) {
        String method = said.get(Key.METHOD) == null ? photography.route().words() : null;
        return new Scanning(method, said.get(Key.DEVICE) == null ? photography.camera() : null, null, null, null, null);
    }

    private static List<DigitalFile> delivered(History history) {
        return Stream.concat(
                        DELIVERED.stream().map(history::made),
                        Results.BY_PRODUCTS.stream().flatMap(name -> history.find(name).stream()))
                .toList();
    }

    private static List<CompletedStep> stepsSoFar(Bench bench) {
        delivered(bench.history()).forEach(bench.shelf()::open);
        return Stream.concat(
                        bench.history().steps().stream(),
                        Stream.of(bench.notebook().account(bench.shelf())))
                .toList();
    }
}
