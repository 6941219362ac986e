package vantage.app.pipeline.bench;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.app.storage.Receipt;
import vantage.app.storage.Receipt.Concern;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Stage;
import vantage.processes.Topic;

/** What the standing receipts of one digitisation say, taken together with what people have corrected. */
public record History(List<Receipt> receipts, Corrections corrections) {
    /** How the doubt about a model that lacks some sides begins. */
    public static final String PARTIAL = "The model shows only part of the object.";

    public History {
        corrections = corrections.among(originals(receipts));
    }

    public List<CompletedStep> steps() {
        return receipts.stream().map(Receipt::step).toList();
    }

    public Optional<Receipt> receiptOf(Stage stage) {
        return receipts.stream().filter(each -> each.step().stage() == stage).findFirst();
    }

    /** That of one of a stage's steps. */
    public Optional<Receipt> receiptOf(Stage stage, Topic topic) {
        return receipts.stream()
                .filter(each -> each.step().stage() == stage)
                .filter(each -> each.topic() == null || each.topic().equals(topic.name()))
                .findFirst();
    }

    /** The stored scans, used and left out alike. */
    public List<SourceScan> scans() {
        return sources().stream().filter(source -> !source.isPhotograph()).toList();
    }

    /** The same for photographs. */
    public List<SourceScan> photographs() {
        return sources().stream().filter(SourceScan::isPhotograph).toList();
    }

    /** Both, the scans first. */
    public List<SourceScan> sources() {
        return originals(receipts).stream()
                .map(file -> new SourceScan(
                        file,
                        receipts.stream()
                                .flatMap(receipt -> receipt.scanFigures().stream())
                                .filter(figure -> figure.scan().equals(file.name()))
                                .map(Receipt.ScanFigure::figure)
                                .toList(),
                        dropOf(file.name()).or(() -> doubtOf(file.name())).orElse(null)))
                .toList();
    }

    /** The originals that no step has left out so far. */
    public List<DigitalFile> scansInUse() {
        return scans().stream().filter(SourceScan::used).map(SourceScan::file).toList();
    }

    public boolean isDropped(String scan) {
        return dropOf(scan).isPresent();
    }

    /** The latest file of this name that a step made. A scan may have any name, so scans do not count. */
    public Optional<DigitalFile> find(String name) {
        return outputs(receipts)
                .filter(file -> !file.role().isReceived() && file.name().equals(name))
                .reduce((earlier, later) -> later);
    }

    /** A sentence for each thing that a person should look at. */
    public List<String> doubts() {
        return concerns()
                .map(concern -> concern.scan() == null
                        ? concern.sentence()
                        : concern.scan() + " was left out. " + concern.sentence())
                .toList();
    }

    /** The same without the faults of the records, which a registrar puts right and sees afresh. */
    public List<String> doubtsOfTheModel() {
        List<String> ofRecords = receiptOf(Stage.CONFORM).stream()
                .flatMap(receipt -> receipt.concerns().stream())
                .map(Concern::sentence)
                .filter(sentence -> !sentence.startsWith(PARTIAL))
                .toList();
        return doubts().stream().filter(doubt -> !ofRecords.contains(doubt)).toList();
    }

    /** As it was before this stage ran. */
    public History before(Stage stage) {
        return new History(
                receipts.stream()
                        .filter(receipt -> receipt.step().stage().compareTo(stage) < 0)
                        .toList(),
                corrections.before(stage));
    }

    /** As {@link #find}, for a file that must be there. */
    public DigitalFile made(String name) {
        return find(name).orElseThrow(() -> new IllegalStateException("no step has made " + name));
    }

    /** A scan that was dropped is of no more concern, nor is a photograph that picked points have put to use. */
    public Stream<Concern> concerns() {
        Set<String> painted = receiptOf(Stage.TEXTURE).stream()
                .flatMap(receipt -> receipt.scanFigures().stream())
                .map(Receipt.ScanFigure::scan)
                .collect(Collectors.toSet());
        return receipts.stream()
                .flatMap(receipt -> receipt.concerns().stream())
                .filter(concern ->
                        concern.scan() == null || !(isDropped(concern.scan()) || painted.contains(concern.scan())));
    }

    /** The files that came with the scans or photographs. */
    public List<DigitalFile> companions() {
        return outputs(receipts).filter(file -> file.role() == Role.ORIGINAL).toList();
    }

    private Optional<String> dropOf(String scan) {
        return corrections.drops().stream()
                .filter(drop -> drop.scan().name().equals(scan))
                .map(Corrections.Drop::sentence)
                .findFirst();
    }

    private Optional<String> doubtOf(String scan) {
        return concerns()
                .filter(concern -> Objects.equals(concern.scan(), scan))
                .map(Concern::sentence)
                .findFirst();
    }

    private static List<DigitalFile> originals(List<Receipt> receipts) {
        return outputs(receipts)
                .filter(file -> file.role() == Role.SCAN || file.role() == Role.PHOTOGRAPH)
                .toList();
    }

    private static Stream<DigitalFile> outputs(List<Receipt> receipts) {
        return receipts.stream().flatMap(receipt -> receipt.step().outputs().stream());
    }
}
