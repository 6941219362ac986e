package vantage.app.campaign.rounds;

import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import vantage.app.BadInputException;
import vantage.app.advice.RuleFolder;
import vantage.app.campaign.Terms;
import vantage.app.campaign.approval.Approval;
import vantage.app.catalogue.Institution;
import vantage.app.catalogue.InstitutionFile;
import vantage.app.schedule.Limits;
import vantage.rules.technique.AddedRules;

/** Terms that have been read and found sound. */
public record Means(Terms terms, Institution institution, AddedRules rules, Limits limits) {
    /** Throws {@link BadInputException}, with file and line, if they are not. */
    static Means of(Terms terms) {
        Limits limits = terms.limits();
        Institution institution = terms.institution().entrySet().stream()
                .map(file -> InstitutionFile.parse(file.getKey(), file.getValue()))
                .findFirst()
                .orElseGet(Institution::unspecified);
        try {
            return new Means(terms, institution, RuleFolder.compile(terms.rules()), limits);
        } catch (BadInputException broken) {
            throw new BadInputException(
                    broken.getMessage()
                            + "\nThese rules were refused, and nothing was changed: the earlier rules stay in force.",
                    broken);
        }
    }

    /** The files are read again only if they differ, since added rules take seconds to compile. */
    public Means under(Terms other) {
        return other.institution().equals(terms.institution()) && other.rules().equals(terms.rules())
                ? new Means(other, institution, rules, other.limits())
                : of(other);
    }

    /** Finished work has used its money, and the days up to now. */
    Limits leftAfter(List<Approval> finished, LocalDate today) {
        if (finished.isEmpty()) {
            return limits;
        }
        Double budget = limits.budget();
        double spent = finished.stream().mapToDouble(Approval::cost).sum();
        LocalDate from = Collections.min(List.of(Collections.max(List.of(limits.start(), today)), limits.lastDay()));
        return new Limits(from, budget == null ? null : Math.max(0, budget - spent), limits.deadline());
    }
}
