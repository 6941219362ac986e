package vantage.app.review;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.pipeline.bench.Results;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Filter;
import vantage.app.production.Production;
import vantage.app.production.Status;
import vantage.app.publication.Access;
import vantage.app.publication.Derivatives;
import vantage.app.publication.Edit;
import vantage.app.publication.Holdings;
import vantage.app.publication.Recording;
import vantage.app.publication.Register;
import vantage.app.publication.Turn;
import vantage.app.publication.Turns;
import vantage.app.web.NotFoundException;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.SourceScan;

/** What a registrar does with one object, known by its accession number. Each act joins the caller's transaction. */
public final class Reviews {
    private final Directory directory;
    private final Production production;
    private final Register register;
    private final Holdings holdings;
    private final Recording recording;
    private final Turns turns;

    Reviews(
            Directory directory,
            Production production,
            Register register,
            Holdings holdings,
            Recording recording,
            Turns turns) {
        this.directory = directory;
        this.production = production;
        this.register = register;
        this.holdings = holdings;
        this.recording = recording;
        this.turns = turns;
    }

    public Entry object(String number) {
        return directory.get(number);
    }

    /** Of the object's latest model; empty while it has none. */
    public Optional<Review> of(String number) {
        Entry object = object(number);
        return latestModel(object).map(id -> {
            Digitisation account = production.account(id);
            DigitalFile model = webModel(account);
            return new Review(
                    number,
                    id,
                    object.status(),
                    object.note(),
                    model,
                    turns.of(id, model),
                    account.surface(),
                    (int) account.scans().stream().filter(SourceScan::used).count(),
                    production.concerns(id),
                    register.sheet(number, id),
                    register.findings(number, id),
                    recording.predict(number, id, account),
                    holdings.of(number));
        });
    }

    /** The web model or thumbnail of the latest model, or the small picture of the approved one. */
    public Path file(String number, String name) {
        Optional<String> id = switch (name) {
            case Results.WEB_MODEL, Results.THUMBNAIL -> latestModel(object(number));
            case Derivatives.SMALL_PICTURE ->
                Optional.ofNullable(holdings.of(number).digitisationId());
            default -> Optional.empty();
        };
        return id.flatMap(digitisation -> production.file(digitisation, name))
                .orElseThrow(() -> new NotFoundException(number + " has no such file."));
    }

    public void describe(String number, Edit edit) {
        register.describe(number, digitisationOf(number), edit);
    }

    /** An object can be held or embargoed before it has been scanned. */
    public void allow(String number, Access access, @Nullable LocalDate embargoUntil) {
        register.allow(object(number).number(), access, embargoUntil);
    }

    /** Only while the model waits for a verdict, since the public files are made from it upon approval. */
    public void standUpright(String number, @Nullable String modelSha256, Turn turn) {
        register.together(object(number).number(), () -> {
            String id = waiting(number);
            turns.set(id, seen(id, modelSha256), turn);
        });
    }

    /**
     * Lets the model be published, unless its record has a fault.
     *
     * @param modelSha256 of the web model that was looked at; null to approve whichever is there
     */
    public void approve(String number, @Nullable String modelSha256, String who) {
        String id = waiting(number);
        register.withSoundRecord(number, id, () -> {
            production.approve(id, who);
            seen(id, modelSha256);
        });
    }

    public void sendBack(String number, String reason, String who) {
        production.sendBack(waiting(number), who, reason);
    }

    /** The objects that are approved but not yet among the holdings: their public files are being made, or could not be. */
    public List<Entry> underWay() {
        return directory.search(Filter.of(Status.PUBLISHING, Status.FAILED)).stream()
                .filter(object -> object.status() == Status.PUBLISHING || failedToPublish(object))
                .toList();
    }

    String digitisationOf(String number) {
        return latestModel(object(number)).orElseThrow(() -> new BadInputException(number + " has no model yet."));
    }

    String waiting(String number) {
        Entry object = object(number);
        if (object.status() != Status.TO_REVIEW) {
            throw new BadInputException("No model of " + number + " is waiting for review.");
        }
        return object.digitisation();
    }

    /** While an object is scanned again, its approved model is still the one to show and correct. */
    private Optional<String> latestModel(Entry object) {
        return object.status().hasModel() || failedToPublish(object)
                ? Optional.of(object.digitisation())
                : Optional.ofNullable(holdings.of(object.number()).digitisationId());
    }

    private boolean failedToPublish(Entry object) {
        return object.status() == Status.FAILED
                && production.file(object.digitisation(), Results.REPORT).isPresent();
    }

    private DigitalFile seen(String id, @Nullable String modelSha256) {
        DigitalFile model = webModel(production.account(id));
        if (modelSha256 != null && !modelSha256.equals(model.sha256())) {
            throw new BadInputException("The model has been made again since you opened it. Look at the new one.");
        }
        return model;
    }

    private static DigitalFile webModel(Digitisation account) {
        return account.deliveredAs(DigitalFile.Role.WEB_MODEL).orElseThrow();
    }
}
