package vantage.app.publication;

import static vantage.app.publication.Derivatives.MILLIMETRES_PER_METRE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import vantage.app.BadInputException;
import vantage.app.Software;
import vantage.app.library.Library;
import vantage.app.production.Directory;
import vantage.app.production.Production;
import vantage.app.storage.DataFolder;
import vantage.app.storage.FileStore;
import vantage.app.storage.Receipt;
import vantage.app.storage.Receipts;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.work.Workers;
import vantage.ontology.Addresses;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Field;
import vantage.ontology.account.Figure;
import vantage.ontology.account.Stage;
import vantage.processes.Step;
import vantage.processes.StepCall;
import vantage.processes.Topic;
import vantage.processes.Verdict;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.write.WrittenGlb;

/**
 * What follows approval: the public files are made, the measured surface joins the library, and the model takes the place
 * of any older one. An object that is held or embargoed is prepared all the same, and {@link Publications} keeps it back.
 */
final class PublishStep implements Step {
    static final String WIDTH = "Width when upright";
    static final String HEIGHT = "Height when upright";
    static final String DEPTH = "Depth when upright";

    private final Production production;
    private final Directory directory;
    private final Receipts receipts;
    private final FileStore store;
    private final Register register;
    private final Turns turns;
    private final Recording recording;
    private final Library library;

    PublishStep(
            Production production,
            Directory directory,
            Receipts receipts,
            FileStore store,
            Register register,
            Turns turns,
            Recording recording,
            DataFolder data) {
        this.production = production;
        this.directory = directory;
        this.receipts = receipts;
        this.store = store;
        this.register = register;
        this.turns = turns;
        this.recording = recording;
        library = new Library(data.path());
    }

    @Override
    public Topic topic() {
        return Topic.PUBLISH;
    }

    @Override
    public Verdict run(StepCall call) {
        String id = call.digitisationId();
        var object = directory.ofDigitisation(id).orElseThrow();
        Digitisation account = production.account(id);
        // One thread, since a model may be being made meanwhile, and the pages need a core too.
        try (var workers = new Workers(1)) {
            Receipt receipt = receipts.of(id).stream()
                    .filter(earlier -> earlier.taskId().equals(call.taskId()))
                    .findFirst()
                    .orElseGet(() -> prepare(call, account, workers));
            if (register.replaceModel(
                    object.number(), id, object.campaign(), receipt.step().outputs())) {
                admit(object.number(), id, account, workers);
                recording.rewrite(Addresses.segment(object.number()));
            }
        }
        return Verdict.SOUND;
    }

    private Receipt prepare(StepCall call, Digitisation account, Workers workers) {
        Instant start = Instant.now();
        DigitalFile approved = account.deliveredAs(Role.WEB_MODEL).orElseThrow();
        TexturedMesh model = read(approved);
        Pose uprightFromModel = turns.of(call.digitisationId(), approved).uprightFromModel();
        List<DigitalFile> files = Derivatives.of(model, account.surface().hasScale(), uprightFromModel, store, workers);
        Figure.Unit unit = account.surface().hasScale() ? Figure.Unit.MILLIMETRES : Figure.Unit.UNSCALED;
        Vec3 sizeMm =
                model.mesh().vertices().moved(uprightFromModel).bounds().size().times(MILLIMETRES_PER_METRE);
        var step = new CompletedStep(
                Stage.CONFORM,
                start,
                Instant.now(),
                Software.NAME_AND_VERSION,
                List.of(approved),
                files,
                List.of(new Figure(
                        "Turn to stand upright", Math.toDegrees(uprightFromModel.radians()), Figure.Unit.DEGREES)),
                List.of(
                        new Figure(HEIGHT, sizeMm.y(), unit),
                        new Figure(WIDTH, sizeMm.x(), unit),
                        new Figure(DEPTH, sizeMm.z(), unit)),
                List.of(new Decision(
                                "A registrar approves every model",
                                "Approved",
                                "A person approved the model and its record before either was published.")
                        .by(production.approver(call.digitisationId()))));
        var receipt = new Receipt(call.taskId(), step, List.of(), List.of(), false);
        receipts.save(call.digitisationId(), receipt);
        return receipt;
    }

    private void admit(String number, String id, Digitisation account, Workers workers) {
        DigitalFile master = account.deliveredAs(Role.MASTER).orElseThrow();
        Mesh surface = ScanFiles.read(intact(master), master.name()).mesh();
        String type = Objects.toString(register.sheet(number, id).written().get(Field.TYPE), "");
        try {
            library.admit(number, type, surface, workers);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private TexturedMesh read(DigitalFile model) {
        try (InputStream bytes = Files.newInputStream(intact(model))) {
            return WrittenGlb.read(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path intact(DigitalFile file) {
        if (!store.isIntact(file.sha256())) {
            throw new BadInputException(
                    "The stored copy of " + file.name()
                            + " is missing or damaged. Have your administrator mend it from a backup with the command verify, then try again.");
        }
        return store.pathOf(file.sha256());
    }
}
