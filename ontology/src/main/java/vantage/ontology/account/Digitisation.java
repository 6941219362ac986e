package vantage.ontology.account;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import vantage.ontology.account.DigitalFile.Role;

/**
 * Everything that is known of how one model was made.
 *
 * @param scans used and left out alike
 * @param steps in the order in which they ran
 * @param delivered the master, poses, web model and thumbnail; each should be the output of a step
 */
public record Digitisation(
        ObjectDescription object,
        List<SourceScan> scans,
        List<CompletedStep> steps,
        List<DigitalFile> delivered,
        Surface surface,
        Scanning scanning,
        List<Intervention> interventions) {
    public Digitisation {
        scans = List.copyOf(scans);
        steps = List.copyOf(steps);
        delivered = List.copyOf(delivered);
        interventions = List.copyOf(interventions);
    }

    public Digitisation describedAs(ObjectDescription other) {
        return new Digitisation(other, scans, steps, delivered, surface, scanning, interventions);
    }

    public Digitisation withEachDecision(UnaryOperator<Decision> retold) {
        List<CompletedStep> changed =
                steps.stream().map(step -> step.withEachDecision(retold)).toList();
        return new Digitisation(object, scans, changed, delivered, surface, scanning, interventions);
    }

    /** The delivered files that hold the surface, the main web model first. */
    public List<DigitalFile> models() {
        return Stream.of(Role.WEB_MODEL, Role.DOWNLOAD, Role.MASTER)
                .flatMap(role -> delivered.stream().filter(file -> file.role() == role))
                .distinct()
                .toList();
    }

    /** Of several with one role, the first is the main one. */
    public Optional<DigitalFile> deliveredAs(Role role) {
        return delivered.stream().filter(file -> file.role() == role).findFirst();
    }
}
