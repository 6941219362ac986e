package vantage.app.pipeline;

import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.intake.Submission;
import vantage.app.pipeline.bench.Corrections;
import vantage.app.pipeline.bench.History;
import vantage.app.pipeline.bench.Shelf;
import vantage.app.pipeline.conform.ConformToStandards;
import vantage.app.storage.Digitisations;
import vantage.app.storage.FileStore;
import vantage.app.storage.Receipts;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Stage;

/** What is known of each digitisation, for those who are no step of it. Methods that write belong in a transaction. */
public final class Ledger {
    private final Digitisations digitisations;
    private final Receipts receipts;
    private final FileStore store;

    Ledger(Digitisations digitisations, Receipts receipts, FileStore store) {
        this.digitisations = digitisations;
        this.receipts = receipts;
        this.store = store;
    }

    public History history(String id) {
        return new History(receipts.of(id), corrections(id));
    }

    /** How a model was made. Its steps must have run. */
    public Digitisation account(String id) {
        History history = history(id);
        return ConformToStandards.account(digitisations.submission(id), history, shelf(history), history.steps());
    }

    public Path pathOf(DigitalFile file) {
        return store.pathOf(file.sha256());
    }

    /** Stores the files of a submission now, if its steps may run on a machine that cannot see them. */
    public void share(Submission submission) {
        if (store.isShared()) {
            keep(submission);
        }
    }

    /** Stores the files of a submission now, so that its steps need nothing that a backup lacks. */
    public void keep(Submission submission) {
        Stream.concat(submission.scans().stream(), submission.companions().stream())
                .filter(file -> store.sizeOf(file.sha256()).isEmpty())
                .forEach(file -> Shelf.copyIn(file, store));
    }

    public void correct(String id, UnaryOperator<Corrections> change) {
        digitisations.correct(id, JsonMapper.shared().writeValueAsString(change.apply(corrections(id))));
    }

    /** Sets aside the results of this stage and the later ones, with all that rested on them, so that they run again. */
    public void reopen(String id, Stage stage) {
        receipts.supersede(id, stage);
        correct(id, corrections -> corrections.before(stage));
    }

    Shelf shelf(History history) {
        return new Shelf(store, history);
    }

    private Corrections corrections(String id) {
        return digitisations
                .corrections(id)
                .map(json -> JsonMapper.shared().readValue(json, Corrections.class))
                .orElse(Corrections.NONE);
    }
}
