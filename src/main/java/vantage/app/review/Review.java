package vantage.app.review;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.production.Status;
import vantage.app.publication.Holding;
import vantage.app.publication.Sheet;
import vantage.app.publication.Turn;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Finding;
import vantage.ontology.account.Surface;
import vantage.ontology.edm.Tiers;

/**
 * All that a registrar weighs of one model.
 *
 * @param status of the object's latest digitisation, which may be a later one than this
 * @param note why it was sent back, if it was
 * @param model the web model as the steps made it, before the {@code turn}
 * @param concerns what the steps were unsure of
 * @param holding where the object stands towards the public
 */
public record Review(
        String number,
        String digitisationId,
        Status status,
        @Nullable String note,
        DigitalFile model,
        Turn turn,
        Surface surface,
        int scans,
        List<String> concerns,
        Sheet sheet,
        List<Finding> findings,
        Tiers tiers,
        Holding holding) {
    public boolean awaitsVerdict() {
        return status == Status.TO_REVIEW;
    }

    /** What would raise the tiers: once for each field, and not for one that has a fault to put right first. */
    public List<Tiers.Advice> advice() {
        Set<@Nullable String> spokenOf = findings.stream()
                .filter(Finding::blocking)
                .map(Finding::key)
                .collect(Collectors.toCollection(HashSet::new));
        return tiers.advice().stream()
                .filter(advice ->
                        advice.field() == null || spokenOf.add(advice.field().spelling()))
                .toList();
    }

    public boolean fitToSend() {
        return findings.stream().noneMatch(Finding::blocking);
    }
}
