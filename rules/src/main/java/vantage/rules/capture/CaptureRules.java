package vantage.rules.capture;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code capture.drl}. */
public record CaptureRules(CapturePolicy policy) {
    public static final CaptureRules STANDARD = new CaptureRules(HousePolicy.over(CapturePolicy.STANDARD));

    public Ruling<Admission> judge(Arrival arrival) {
        return Collections.min(
                Rulebook.ask("capture", policy, List.of(arrival)).about(Admission.class),
                Comparator.<Ruling<Admission>, Admission>comparing(Ruling::value)
                        .thenComparing(Ruling::rule));
    }

    /** The refusal of a scan that would lose some of the object, if it would. */
    public Optional<Ruling<Admission>> against(Crop crop) {
        return Rulebook.ask("capture", policy, List.of(crop)).about(Admission.class).stream()
                .findFirst();
    }

    /** The same view again if it deserves another try, unless the move that was chosen goes before any view. */
    public Ruling<Move> after(Refusal refusal, Ruling<Move> chosen) {
        return Rulebook.ask("capture", policy, List.of(refusal)).about(Move.class).stream()
                .filter(again -> again.value().kind().compareTo(chosen.value().kind()) <= 0)
                .findFirst()
                .orElse(chosen);
    }

    /** Takes a rating for each stop that has not been used. */
    public Ruling<Move> chooseMove(Standing standing, Limits limits, List<Rating> ratings, List<Blocked> blocked) {
        List<?> facts = Stream.of(List.of(standing, limits), ratings, blocked)
                .flatMap(List::stream)
                .toList();
        return Collections.min(
                Rulebook.ask("capture", policy, facts).about(Move.class),
                Comparator.<Ruling<Move>, Move.Kind>comparing(
                                ruling -> ruling.value().kind())
                        .thenComparing(Ruling::rule));
    }
}
