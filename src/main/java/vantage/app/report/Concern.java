package vantage.app.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Finding;
import vantage.ontology.account.Intervention;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Surface;

/**
 * One thing that the page asks a person to look at.
 *
 * @param example a line for object.yaml
 */
public record Concern(
        @Nullable String heading, String text, @Nullable String example) {
    /** What keeps the work from being finished: the model's faults first, then the records'. */
    public static List<Concern> pressing(Report report) {
        List<Concern> concerns = new ArrayList<>(scansLeftOut(report.digitisation()));
        Surface surface = report.digitisation().surface();
        if (surface.lacksSides()) {
            concerns.add(new Concern(
                    "The model shows only part of the object.",
                    surface.shapedByPhotographs()
                            ? "Photograph the sides that are missing, and process all the photographs again."
                            : "Scan the sides that are missing, add those scans to the rest and process them again.",
                    null));
        }
        report.concerns().forEach(sentence -> concerns.add(new Concern(null, sentence, null)));
        concerns.addAll(findings(report, true));
        return concerns;
    }

    /** What would make the records better, though they can be sent as they are. */
    public static List<Concern> advice(Report report) {
        return findings(report, false);
    }

    private static List<Concern> findings(Report report, boolean blocking) {
        return report.records().findings().stream()
                .filter(finding -> finding.blocking() == blocking)
                .map(Concern::of)
                .toList();
    }

    private static Concern of(Finding finding) {
        return new Concern(null, finding.message(), finding.example());
    }

    /** A scan that a person dropped needs no second look. */
    private static List<Concern> scansLeftOut(Digitisation account) {
        List<String> meant =
                account.interventions().stream().map(Intervention::what).toList();
        Map<String, List<String>> namesByReason = new LinkedHashMap<>();
        for (SourceScan scan : account.scans()) {
            String reason = scan.leftOutBecause();
            if (reason != null && !meant.contains(reason)) {
                namesByReason
                        .computeIfAbsent(reason, key -> new ArrayList<>())
                        .add(scan.file().name());
            }
        }
        return namesByReason.entrySet().stream()
                .map(group ->
                        new Concern("Left out: " + String.join(", ", group.getValue()) + ".", group.getKey(), null))
                .toList();
    }
}
