package vantage.app.validation;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import vantage.app.report.Wording;
import vantage.ontology.edm.Fault;
import vantage.ontology.edm.Tiers;

/**
 * What a validation found, for a person: each file that needs attention, and then the whole. Advice is given once with a
 * count, since the records of a collection mostly lack the same things.
 *
 * @param copies where mended copies were written, if any were asked for
 */
public record ValidationSummary(
        List<CheckedFile> files, @Nullable Path copies) {
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        files.forEach(file -> addFile(lines, file));
        lines.add("Europeana would take " + count(file -> file.verdict().passes()) + " of "
                + Wording.count(files.size(), "file") + ".");
        long mendable = count(file -> file.verdict().faults().stream().anyMatch(Fault::mendable));
        if (copies != null) {
            lines.add("The records are copied to " + copies + ", "
                    + count(file -> !file.changes().isEmpty()) + " of them with changes.");
        } else if (mendable > 0) {
            lines.add("In " + Wording.count(mendable, "record")
                    + " there are faults that can be mended. For mended copies, add --fix and a new folder.");
        }
        addTiers(lines);
        return lines;
    }

    private static void addFile(List<String> lines, CheckedFile file) {
        if (file.verdict().faults().isEmpty() && file.changes().isEmpty()) {
            return;
        }
        lines.add(file.name() + (file.verdict().passes() ? ": would be taken" : ": would be refused"));
        file.changes().forEach(change -> lines.add("  mended  " + change));
        var kinds = file.verdict().faults().stream().collect(groupingBy(Fault::kind, LinkedHashMap::new, toList()));
        for (List<Fault> alike : kinds.values()) {
            Fault fault = alike.get(0);
            lines.add((fault.blocking() ? "  fault   " : "  advice  ")
                    + fault.sentence()
                    + (alike.size() > 1 ? " There are " + alike.size() + " like this." : "")
                    + (fault.mendable() ? " This can be mended." : ""));
        }
        lines.add("");
    }

    private void addTiers(List<String> lines) {
        List<Tiers> all = files.stream()
                .map(file -> file.verdict().tiers())
                .filter(Objects::nonNull)
                .toList();
        if (!all.isEmpty()) {
            lines.add("\nLikely tiers, once accepted and if every link works:");
        }
        all.stream()
                .collect(groupingBy(
                        tiers -> "content " + tiers.content() + ", metadata " + tiers.metadata(),
                        TreeMap::new,
                        counting()))
                .forEach((tiers, count) -> lines.add("  " + tiers + ": " + Wording.count(count, "record")));
        var advice = all.stream()
                .flatMap(tiers -> tiers.advice().stream())
                .collect(groupingBy(Tiers.Advice::sentence, TreeMap::new, counting()));
        if (!advice.isEmpty()) {
            lines.add("\nWhat would raise them:");
        }
        advice.forEach((sentence, count) ->
                lines.add("  " + sentence + (all.size() > 1 ? " [" + Wording.count(count, "record") + "]" : "")));
    }

    private long count(Predicate<CheckedFile> which) {
        return files.stream().filter(which).count();
    }
}
