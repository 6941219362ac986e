package vantage.rules.frames;

import java.util.List;
import java.util.stream.Stream;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** Asks {@code frames.drl}. Each answer is yes or no. */
public record FrameRules(FramePolicy policy) {
    public static final FrameRules STANDARD = new FrameRules(HousePolicy.over(FramePolicy.STANDARD));

    public Ruling<Boolean> isPlaced(Sighting sighting, List<Elsewhere> rivals) {
        return ask(Stream.concat(Stream.of(sighting), rivals.stream()).toList());
    }

    public Ruling<Boolean> isWanted(View view) {
        return ask(List.of(view));
    }

    public Ruling<Boolean> isApplied(ColourShift shift) {
        return ask(List.of(shift));
    }

    private Ruling<Boolean> ask(List<?> facts) {
        return Rulebook.ask("frames", policy, facts).one(Boolean.class);
    }
}
