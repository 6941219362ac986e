package vantage.app.production;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.app.pipeline.Attempt;
import vantage.app.pipeline.Ledger;
import vantage.app.pipeline.StepInputs;
import vantage.app.pipeline.Steps;
import vantage.app.pipeline.bench.Corrections.HandBack;
import vantage.app.pipeline.bench.Corrections.Signature;
import vantage.app.pipeline.bench.Placing;
import vantage.app.pipeline.elsewhere.Stems;
import vantage.app.production.Deed.Kind;
import vantage.app.production.Trays.Tray;
import vantage.engine.math.Pose;
import vantage.engine.work.Workers;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Stage;
import vantage.sensor.read.PoseFiles;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;
import vantage.sensor.read.Unzipped;

/** Lets a step be done in other software: its inputs go out, and its result is checked and takes the place of ours. */
@Component
public final class HandBacks {
    public static final List<Stage> STAGES = List.of(Stage.CLEAN, Stage.REGISTER, Stage.SIMPLIFY, Stage.TEXTURE);

    private static final int LONGEST_NAME = 200;

    private final Production production;
    private final Ledger ledger;
    private final Steps steps;
    private final Trays trays;
    private final Workers workers;

    /**
     * One of the steps.
     *
     * @param ready whether what it starts from has been made
     * @param software in which it was done; null if that was Vantage
     * @param files uploaded, and not handed back yet
     */
    public record Offer(
            Stage stage, boolean ready, @Nullable String software, List<TrayFile> files) {}

    HandBacks(Production production, Ledger ledger, Steps steps, Trays trays, Workers workers) {
        this.production = production;
        this.ledger = ledger;
        this.steps = steps;
        this.trays = trays;
        this.workers = workers;
    }

    /** One for each of the {@link #STAGES}; none before the object has scans. */
    public List<Offer> of(Entry object) {
        if (!object.status().hasScans()) {
            return List.of();
        }
        Attempt attempt = steps.attempt(object.digitisation(), workers);
        return STAGES.stream()
                .map(stage -> new Offer(
                        stage,
                        attempt.canHandBack(stage),
                        attempt.history()
                                .corrections()
                                .handBackOf(stage)
                                .map(HandBack::software)
                                .orElse(null),
                        trays.files(trayOf(object, stage))))
                .toList();
    }

    public StepInputs inputs(Entry object, Stage stage) {
        return ready(object, stage).inputsOf(stage);
    }

    /** Adds a file, or those in a ZIP, to the result. A file takes the place of one of the same name. */
    public void add(Entry object, Stage stage, Path upload) throws IOException {
        ready(object, stage);
        Tray tray = trayOf(object, stage);
        String name = Folders.nameOf(upload);
        if (!Unzipped.isZip(name)) {
            trays.put(tray, trays.keep(object.number(), name, upload));
            return;
        }
        try (Unzipped zip = Unzipped.of(upload, name)) {
            Map<String, Path> members = new HashMap<>();
            for (Source member : zip.members()) {
                if (members.put(Source.lastPart(member.place()), member.file()) != null) {
                    throw new BadInputException(name + " holds two files called " + Source.lastPart(member.place())
                            + ". Pack only the result of this step.");
                }
            }
            members.forEach((member, file) -> trays.put(tray, trays.keep(object.number(), member, file)));
        }
    }

    public void remove(Entry object, Stage stage, String name) {
        trays.remove(trayOf(object, stage), name);
    }

    /** Checks the uploaded result while the person waits, so that a refusal costs the model nothing. One at a time. */
    public synchronized void handBack(Entry object, Stage stage, String software, String who) {
        Attempt attempt = ready(object, stage);
        Tray tray = trayOf(object, stage);
        List<TrayFile> files = trays.files(tray);
        if (software.isBlank() || software.length() > LONGEST_NAME) {
            throw new BadInputException(
                    "Give the name and version of the software, in at most " + LONGEST_NAME + " characters.");
        }
        if (files.stream().noneMatch(file -> ScanFiles.isScan(file.name()))) {
            throw new BadInputException("Upload the result first, for example as a PLY or OBJ file.");
        }
        var handBack = new HandBack(
                stage,
                software.strip(),
                files.stream().map(HandBacks::described).toList(),
                stage == Stage.REGISTER ? placings(attempt, files) : Map.of(),
                Signature.now(who));
        String id = object.digitisation();
        steps.attemptBefore(stage, id, workers).rehearse(handBack);
        production.rework(
                id,
                stage,
                Deed.now(Kind.HANDED_BACK, who, stage.name(), handBack.software()),
                () -> ledger.correct(id, all -> all.with(handBack)));
        trays.fill(tray, List.of());
    }

    /** Has Vantage do the step again itself. */
    public void takeBack(Entry object, Stage stage, String who) {
        if (ready(object, stage).history().corrections().handBackOf(stage).isEmpty()) {
            throw new BadInputException("This step was not done in other software.");
        }
        production.rework(object.digitisation(), stage, Deed.now(Kind.TOOK_BACK, who, stage.name(), ""), () -> {});
    }

    /** The scans lay in the download as they were placed. A project file says how they have been moved since. */
    private Map<String, Placing> placings(Attempt attempt, List<TrayFile> files) {
        Map<String, Placing> before = attempt.placings();
        Map<String, Placing> placings = new HashMap<>(before);
        var stems = new Stems(attempt.history());
        files.stream()
                .filter(file -> PoseFiles.isPoseFile(file.name()))
                .flatMap(file -> PoseFiles.read(Source.of(trays.pathOf(file), file.name())).stream())
                .forEach(entry -> {
                    Pose motion = entry.pose().commonFromScan();
                    Optional<String> scan = stems.scanOf(entry.file());
                    if (motion != null && scan.isPresent()) {
                        placings.put(
                                scan.get(),
                                before.getOrDefault(scan.get(), Placing.AS_IT_LIES)
                                        .movedBy(motion));
                    }
                });
        return placings;
    }

    private Attempt ready(Entry object, Stage stage) {
        Attempt attempt = steps.attempt(Production.scanned(object), workers);
        if (!attempt.canHandBack(stage)) {
            throw new BadInputException(
                    "The step \"" + stage.title() + "\" cannot be done in other software for this object now.");
        }
        return attempt;
    }

    private static Tray trayOf(Entry object, Stage stage) {
        return new Tray(object.number(), stage + " " + object.digitisationId(), List::of);
    }

    private static DigitalFile described(TrayFile file) {
        return new DigitalFile(
                DigitalFile.Role.INTERMEDIATE,
                file.name(),
                file.sha256(),
                ScanFiles.mediaTypeOf(file.name()),
                file.bytes(),
                0,
                0);
    }
}
