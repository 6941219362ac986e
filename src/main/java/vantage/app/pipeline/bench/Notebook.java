package vantage.app.pipeline.bench;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.app.Software;
import vantage.app.geometry.Decisions;
import vantage.app.intake.Submission;
import vantage.app.intake.Units;
import vantage.app.storage.Receipt;
import vantage.app.storage.Receipt.Concern;
import vantage.app.storage.Receipt.ScanFigure;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.Figure;
import vantage.ontology.account.Figure.Unit;
import vantage.ontology.account.Stage;
import vantage.rules.Acceptance;
import vantage.rules.HousePolicy;
import vantage.rules.Ruling;

/** Where a step writes down what it was set to do, measured and decided, for its receipt. For one thread. */
public final class Notebook {
    private final Stage stage;
    private final Units units;
    private final boolean scaled;
    private final Instant start = Instant.now();
    private final List<Figure> settings = new ArrayList<>();
    private final List<Figure> figures = new ArrayList<>();
    private final List<ScanFigure> scanFigures = new ArrayList<>();
    private final List<Decision> decisions = new ArrayList<>();
    private final List<Concern> concerns = new ArrayList<>();
    private boolean doubtful;

    public Notebook(Stage stage, Submission submission) {
        this.stage = stage;
        this.units = submission.units();
        this.scaled = submission.hasScale();
        HousePolicy.inForce()
                .changes()
                .forEach((name, value) ->
                        settings.add(new Figure("Changed by the house policy: " + name, value, Unit.NUMBER)));
    }

    public static Figure count(String label, long count) {
        return new Figure(label, (double) count, Unit.NUMBER);
    }

    public static Figure share(String label, double share) {
        return new Figure(label, share, Unit.SHARE);
    }

    public static Figure pixels(String label, double pixels) {
        return new Figure(label, pixels, Unit.PIXELS);
    }

    /** Takes a length in the scans' units. */
    public Figure length(String label, double length) {
        return !scaled
                ? new Figure(label, length, Unit.UNSCALED)
                : new Figure(label, units.toMillimetres(length), Unit.MILLIMETRES);
    }

    /** Takes an area in the scans' units. */
    public Figure area(String label, double area) {
        return !scaled
                ? new Figure(label, area, Unit.UNSCALED)
                : new Figure(label, units.toMillimetres(units.toMillimetres(area)), Unit.SQUARE_MILLIMETRES);
    }

    public void set(Figure... given) {
        settings.addAll(List.of(given));
    }

    public void measured(Figure... found) {
        figures.addAll(List.of(found));
    }

    public void measuredOf(String scan, Figure... found) {
        for (Figure figure : found) {
            scanFigures.add(new ScanFigure(scan, figure));
        }
    }

    public void decided(Decision decision) {
        decisions.add(decision);
    }

    /** Records a ruling, and returns its conclusion. */
    public <T> T decided(Ruling<T> ruling) {
        decided(Decisions.of(ruling));
        return ruling.value();
    }

    /** Records a ruling on a result, and asks for a person to look unless it was accepted. */
    public void judged(Ruling<Acceptance> ruling) {
        if (decided(ruling) != Acceptance.ACCEPTED) {
            worry(ruling.reason());
        }
    }

    /** Asks for a person to look, and says why. */
    public void worry(String sentence) {
        mention(sentence);
        doubt();
    }

    /** Tells whoever looks at the model, but does not stop the work to ask. */
    public void mention(String sentence) {
        concerns.add(new Concern(null, sentence));
    }

    /** Keeps a scan from the later steps, and asks for a person to look. */
    public void leaveOut(String scan, String reason) {
        concerns.add(new Concern(scan, reason));
        doubt();
    }

    /** Asks for a person to look, for a reason that the step's decisions give. */
    public void doubt() {
        doubtful = true;
    }

    /** The step as it stands now. */
    public CompletedStep account(Shelf shelf) {
        return new CompletedStep(
                stage,
                start,
                Instant.now(),
                Software.NAME_AND_VERSION,
                shelf.inputs(),
                shelf.outputs(),
                settings,
                figures,
                decisions);
    }

    public Receipt receipt(String taskId, @Nullable String topic, Shelf shelf) {
        return new Receipt(taskId, topic, account(shelf), List.copyOf(scanFigures), List.copyOf(concerns), doubtful);
    }
}
