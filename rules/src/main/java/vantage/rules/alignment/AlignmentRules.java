package vantage.rules.alignment;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code alignment.drl}. */
public record AlignmentRules(AlignmentPolicy policy) {
    public static final AlignmentRules STANDARD = new AlignmentRules(HousePolicy.over(AlignmentPolicy.STANDARD));

    /** Empty when the scan may just show a side that the others have not reached. */
    public Optional<Ruling<Outsider.Suspicion>> suspect(Outsider outsider) {
        return Rulebook.ask("alignment", policy, List.of(outsider)).about(Outsider.Suspicion.class).stream()
                .findFirst();
    }

    public Ruling<Trust> judge(Candidate candidate, List<Rival> rivals, List<Repeat> repeats) {
        List<?> facts = Stream.of(List.of(candidate), rivals, repeats)
                .flatMap(List::stream)
                .toList();
        return Collections.min(
                Rulebook.ask("alignment", policy, facts).about(Trust.class),
                Comparator.<Ruling<Trust>, Trust>comparing(Ruling::value).thenComparing(Ruling::rule));
    }
}
